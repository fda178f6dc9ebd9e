#include "core/train/starter.h"

#include <ATen/TensorOperators.h>

#include "base/files.h"
#include "core/analysis/metrics.h"
#include "core/library/model.h"
#include "core/train/setup.h"
#include "datasets/starter.h"

namespace li4 {

namespace {

/// The weight of the checkpoint's own answers in the targets. docs/starter.md says how this and the recipe were chosen.
constexpr double teacherShare = 0.3;
/// Softens those answers, so that they also tell which side the checkpoint would take on a NEUTRAL example.
constexpr double teacherTemperature = 3;
constexpr Recipe recipe{.epochs = 6, .batchSize = 32, .headRate = 1e-4};

}  // namespace

void fitStarterHead(ModelLibrary& library, const std::string& checkpoint, const std::string& name, const Task& task) {
    const ModelFiles base = library.locate(checkpoint, task);
    task.report({"Loading " + base.name});
    const Model teacher(base, library.encoder(base), library.tokenizer(base));
    const Setup setup(library, base, base.encoderHash(), {.frozen = true}, {});

    std::vector<Example> examples = starterExamples();
    const auto dev = std::ranges::stable_partition(examples, [](const Example& row) { return row.split == "train"; });
    const FitRows all = setup.rowsOf(examples, task, "Reading the starter examples");
    const std::int64_t trainRows = dev.begin() - examples.begin();

    Network network = setup.newNetwork(recipe.seed);
    FitRows train{.statistics = all.statistics.slice(0, 0, trainRows), .targets = all.targets.slice(0, 0, trainRows)};
    const at::Tensor taught = probabilitiesOf(teacher.head(), Statistics(train.statistics), network.device());
    if (taught.size(1) == train.targets.size(1)) {
        train.targets = train.targets.lerp((taught.log() / teacherTemperature).softmax(1), teacherShare);
    }

    Fitting fitting(recipe, std::move(network), std::move(train));
    while (fitting.step() < fitting.steps()) {
        task.report({"Fitting the gates", fitting.step(), fitting.steps()});
        fitting.advance();
    }

    std::vector<Label> labels;
    std::ranges::transform(dev, std::back_inserter(labels), [](const Example& row) { return *row.label; });
    const Metrics score = measure(
        labels, toPredictions(fitting.probabilities({.statistics = all.statistics.slice(0, trainRows)}, task, {})));
    Staged staged(library.folderOf(name));
    setup.writeModel(
        staged.path(), fitting.network(),
        {.trainedOn = "sample:train", .scores = {{"sample:dev", score.rows, score.accuracy, score.macroF1}}});
    staged.publish();
}

}  // namespace li4
