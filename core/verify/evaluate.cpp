#include "core/verify/evaluate.h"

#include <fmt/core.h>

namespace li4 {

namespace {

void dropNeutral(Prediction& prediction) {
    Probabilities& p = prediction.probabilities;
    p.resize(2);
    const float sum = p[0] + p[1];
    p = sum > 0 ? Probabilities{p[0] / sum, p[1] / sum} : Probabilities{0.5, 0.5};
    if (prediction.verdict == Verdict::Neutral) {
        prediction.verdict = verdictOf(likeliest(p));
    }
}

}  // namespace

Evaluation evaluate(const Model& model, LoadedData data, const EvaluationOptions& options, const Task& task) {
    Evaluation evaluation;
    const auto warn = [&](std::int64_t rows, std::string_view what) {
        if (rows > 0) {
            evaluation.warnings.push_back(fmt::format("Rows of {} {}: {}.", data.name, what, rows));
        }
    };
    const auto leaveOut = [&](std::optional<Label> label) {
        return static_cast<std::int64_t>(
            std::erase_if(data.examples, [&](const Example& row) { return row.label == label; }));
    };
    warn(leaveOut(std::nullopt), "that have no label, and are not scored");
    if (options.twoWay) {
        warn(leaveOut(Label::Neutral), "that are NEUTRAL, and are not scored two-way");
    }
    if (data.examples.empty()) {
        throw Error(fmt::format("{} has no labelled rows to score.", data.name));
    }

    std::vector<Prediction> predictions = predict(model, data.examples, options.longRows, task);
    warn(std::ranges::count_if(predictions, [](const Prediction& one) { return !one.warnings.empty(); }),
         "that were too long for the model, and were cut");
    if (options.twoWay) {
        std::ranges::for_each(predictions, dropNeutral);
    }
    std::vector<Label> labels;
    labels.reserve(data.examples.size());
    for (const Example& example : data.examples) {
        labels.push_back(*example.label);
    }
    if (std::ranges::count(labels, Label::Neutral) == 0) {
        warn(std::ranges::count(predictions, Verdict::Neutral, &Prediction::verdict),
             "that were judged NEUTRAL, a label that it does not use (--two-way makes the model choose a side)");
    }
    evaluation.metrics = measure(labels, predictions);
    return evaluation;
}

}  // namespace li4
