#include "core/verify/data_checks.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/library/model_library.h"
#include "core/verify/check.h"
#include "datasets/text.h"

namespace li4 {

namespace {

/// Reports the progress within a batch as that of all rows so far.
Task afterRows(const Task& task, const std::string& stage, std::int64_t done) {
    return {{}, [&task, stage, done](const Progress& progress) { task.report({stage, done + progress.done}); }};
}

}  // namespace

Predictor predictorOf(ModelLibrary& models, const std::string& model, const Task& task) {
    return [opened = models.open(model, task), &task,
            done = std::int64_t{0}](const std::vector<Example>& batch) mutable {
        std::vector<PredictedRow> rows;
        for (const Prediction& one : predict(*opened, batch, LongRows::Usual, afterRows(task, "Predicting", done))) {
            rows.push_back({std::string(nameOf(one.verdict)), one.probabilities});
        }
        done += std::ssize(batch);
        return rows;
    };
}

std::string CutRows::text() const {
    return fmt::format("Longer than the model's {} tokens: {} ({:.1f}%).", tokenLimit, counted(cut, "row"),
                       100 * share());
}

CutRows countCutRows(ModelLibrary& models, const std::string& model, const ExampleSource& rows, const Task& task) {
    const std::shared_ptr<const Model> opened = models.open(model, task);
    CutRows result{.tokenLimit = tokenLimit(*opened)};
    forEachBatch(rows, [&](const std::vector<Example>& batch) {
        const std::vector<int> counts = tokenCounts(*opened, batch, afterRows(task, "Counting tokens", result.rows));
        result.cut += std::ranges::count_if(counts, [&](int count) { return count > result.tokenLimit; });
        result.rows += std::ssize(batch);
    });
    return result;
}

}  // namespace li4
