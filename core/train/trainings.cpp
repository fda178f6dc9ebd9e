#include "core/train/trainings.h"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <random>
#include <thread>

#include "core/model/encoder_config.h"
#include "core/train/input_format.h"
#include "core/train/presets.h"
#include "core/train/run_store.h"
#include "core/train/runner.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

DataRecord recordOf(const LoadedData& data) {
    return {data.name, data.version, std::ssize(data.examples)};
}

void requireFreeName(const ModelLibrary& library, const RunStore& store, const std::string& name) {
    library.requireFreeName(name);
    if (store.find(name)) {
        throw UsageError(fmt::format("There is a run named \"{}\" already. Choose another name, or resume it.", name));
    }
}

/// Fills in what depends on the encoder, and names it so that a resumed run finds the same one from any folder.
void settle(Plan& plan, const ModelFiles& base, const ModelLibrary& library) {
    const EncoderConfig config = readEncoderConfig(base.encoderFolder);
    if (!plan.frozen && plan.frozenLayers >= config.layers) {
        throw UsageError(
            fmt::format("{} has {} layers, so freezing {} leaves none to fine-tune. Train it frozen instead.",
                        base.name, config.layers, plan.frozenLayers));
    }
    plan.maxTokens = std::min(plan.maxTokens, config.maxTokens);
    if (plan.recipe.encoderRate == 0 && !plan.frozen) {
        plan.recipe.encoderRate = usualEncoderRate(config.width);
    }
    if (library.has(base.name)) {
        plan.encoder = base.name;
    } else {
        plan.encoder = base.hub && !base.manifest ? base.hub->name + "@" + base.hub->revision : base.folder.string();
    }
}

std::vector<std::string> warningsFor(const TrainingRows& rows, const InputBuilder& inputs, const Task& task) {
    std::vector<std::string> warnings = rows.warnings;
    for (const LoadedData* data : {&rows.train, &rows.dev, &rows.test}) {
        const auto cut = std::ranges::count_if(data->examples, [&](const Example& row) {
            task.throwIfCancelled();
            return inputs.build(row.claim, row.evidence(), row.question).cut();
        });
        if (cut > 0) {
            warnings.push_back(fmt::format("Rows of {} that are longer than {} tokens, and are cut: {}.", data->name,
                                           inputs.format().maxTokens, cut));
        }
    }
    return warnings;
}

std::vector<Run> runsOf(const Plan& plan, std::int64_t trainRows, std::optional<int> point) {
    std::vector<Run> runs;
    for (const Variant& variant : variantsOf(plan)) {
        runs.push_back({.variant = variant, .steps = plan.recipe.stepsPerEpoch(trainRows) * plan.recipe.epochs});
    }
    if (point && (*point < 0 || *point >= std::ssize(runs))) {
        throw UsageError(fmt::format("There is no point {}: this plan has points 0 to {}.", *point, runs.size() - 1));
    }
    return point ? std::vector{runs[*point]} : runs;
}

void setOpenRuns(RunStore& store, std::vector<Run>& runs, RunState state) {
    store.atomically([&] {
        for (Run& run : runs) {
            if (!run.ended()) {
                run.state = state;
                run.message.clear();
                store.update(run);
            }
        }
    });
}

}  // namespace

std::shared_ptr<const FileLock> lockTraining(const Workspace& workspace, const Training& training) {
    auto lock = std::make_shared<const FileLock>(RunStore(workspace).lockOf(training));
    // Whoever lists the runs holds the lock for an instant.
    for (int attempt = 0; attempt < 10; ++attempt) {
        if (lock->tryLock()) {
            return lock;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    throw Error(fmt::format("\"{}\" is running or queued, in this program or in another.", training.plan.name));
}

std::string freeName(const ModelLibrary& library, const std::string& stem) {
    const RunStore store(library.workspace());
    std::string name = stem;
    for (int number = 2; name == starterModelName || library.has(name) || store.find(name); ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    return name;
}

Booking book(ModelLibrary& library, Plan plan, const TrainingRows& rows, const Task& task, std::optional<int> point) {
    requireValid(plan);
    RunStore store(library.workspace());
    requireFreeName(library, store, plan.name);
    plan.head.labels = rows.labels;
    const ModelFiles base = library.locate(plan.encoder, task);
    settle(plan, base, library);
    const InputFormat format = formatFor(base, plan.head, plan.maxTokens);
    task.report({"Checking the rows' lengths"});

    std::random_device random;
    Training training{.id = fmt::format("{:08x}{:08x}", random(), random()),
                      .created = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))),
                      .plan = plan,
                      .encoderHash = base.encoderHash(),
                      .premiseLayout = evidenceComesFirst(format.layout),
                      .bfloat16 = !plan.frozen && library.device().fastBfloat16,
                      .train = recordOf(rows.train),
                      .dev = recordOf(rows.dev),
                      .test = recordOf(rows.test),
                      .warnings = warningsFor(rows, InputBuilder(library.tokenizer(base), format), task),
                      .runs = runsOf(plan, std::ssize(rows.train.examples), point)};
    const auto lock = lockTraining(library.workspace(), training);
    Staged folder(store.folderOf(training));
    fs::create_directory(folder.path());
    writeRowsCopy(folder.path(), rows);
    store.atomically([&] {
        requireFreeName(library, store, plan.name);
        store.add(training);
        folder.publish();
    });
    return {training, lock};
}

Booking bookAgain(const Workspace& workspace, const std::string& name) {
    RunStore store(workspace);
    const auto lock = lockTraining(workspace, store.get(name));
    Training training = store.get(name);
    if (std::ranges::all_of(training.runs, &Run::ended)) {
        throw Error(
            fmt::format("\"{}\" has {}, so there is nothing to resume.", name, nameOf(training.runs.back().state)));
    }
    setOpenRuns(store, training.runs, RunState::Queued);
    return {training, lock};
}

Training execute(ModelLibrary& library, const Booking& booking, const Task& task) {
    RunStore store(library.workspace());
    Training training = booking.training;
    trainRuns(library, training, task);
    fs::remove_all(store.folderOf(training));
    return training;
}

void markCancelled(const Workspace& workspace, const Booking& booking) {
    RunStore store(workspace);
    Training training = store.get(booking.training.plan.name);
    setOpenRuns(store, training.runs, RunState::Cancelled);
}

void deleteTraining(const Workspace& workspace, const std::string& name) {
    RunStore store(workspace);
    const Training training = store.get(name);
    if (training.plan.name != name) {
        throw UsageError(
            fmt::format("\"{}\" is a run of the sweep \"{}\", which is deleted as a whole.", name, training.plan.name));
    }
    const auto lock = lockTraining(workspace, training);
    store.remove(training);
    fs::remove_all(store.folderOf(training));
    fs::remove(store.lockOf(training));
}

}  // namespace li4
