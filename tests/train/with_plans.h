#pragma once

#include "core/train/run_store.h"
#include "core/train/trainings.h"
#include "tests/train/tiny_library.h"

namespace li4::test {

class WithPlans : public WithTinyLibrary {
public:
    [[nodiscard]] Plan planOf(const std::string& name, bool frozen = true) const {
        return {.name = name,
                .train = writeRows("train", 48),
                .dev = writeRows("dev", 12),
                .encoder = tinyModel(),
                .frozen = frozen,
                .recipe = {.epochs = 4, .batchSize = 8, .encoderRate = 1e-3, .headRate = 3e-3}};
    }

    static Booking bookIn(ModelLibrary& models, const Plan& plan, std::optional<int> point = std::nullopt) {
        return book(models, plan, loadTrainingRows(models.workspace(), plan, {}), {}, point);
    }

    Training train(const Plan& plan, const Task& task = {}) { return execute(library, bookIn(library, plan), task); }

    /// Cancels the work at the given report, counted from 1, among those whose stage starts with `stage`.
    static Task cancelAt(const std::string& stage, int count) {
        const std::stop_source stop;
        return {stop.get_token(), [=](const Progress& progress) mutable {
                    if (progress.stage.starts_with(stage) && --count == 0) {
                        stop.request_stop();
                    }
                }};
    }

    [[nodiscard]] std::string weightsOf(const std::string& name) const {
        return readFile(library.folderOf(name) / "model.safetensors") +
               readFile(library.folderOf(name) / headWeightsName);
    }

    RunStore store{workspace};
};

}  // namespace li4::test
