#include "core/analysis/metrics.h"

#include <algorithm>
#include <cmath>

namespace li4 {

namespace {

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

double calibrationError(std::span<const Label> labels, std::span<const Prediction> predictions) {
    constexpr std::size_t bins = 20;
    std::array<double, bins> gaps{};
    for (std::size_t row = 0; row < labels.size(); ++row) {
        const double confidence = std::ranges::max(predictions[row].probabilities);
        const double right = predictions[row].verdict == verdictOf(labels[row]) ? 1 : 0;
        // A bin includes its upper edge.
        gaps.at(std::clamp<std::size_t>(std::lround(std::ceil(confidence * bins)), 1, bins) - 1) += right - confidence;
    }
    double sum = 0;
    for (const double gap : gaps) {
        sum += std::abs(gap);
    }
    return ratio(sum, static_cast<double>(labels.size()));
}

}  // namespace

bool Metrics::predictsOneClass() const {
    return std::ranges::any_of(allLabels, [&](Label verdict) {
        const auto given = [&](Label label) { return confusion.at(indexOf(label)).at(indexOf(verdict)); };
        return given(Label::Supported) + given(Label::Refuted) + given(Label::Neutral) == rows &&
               std::ranges::count_if(allLabels, given) > 1;
    });
}

Metrics measure(std::span<const Label> labels, std::span<const Prediction> predictions) {
    Metrics metrics{.rows = std::ssize(labels), .ece = calibrationError(labels, predictions)};
    std::array<double, allLabels.size()> labelled{};
    std::array<double, allLabels.size()> predicted{};
    for (std::size_t row = 0; row < labels.size(); ++row) {
        ++labelled.at(indexOf(labels[row]));
        if (predictions[row].verdict == Verdict::Conflicting) {
            ++metrics.conflicting;
        } else {
            const auto verdict = static_cast<std::size_t>(predictions[row].verdict);
            ++predicted.at(verdict);
            ++metrics.confusion.at(indexOf(labels[row])).at(verdict);
        }
    }
    double occurring = 0;
    for (std::size_t label = 0; label < allLabels.size(); ++label) {
        const auto right = static_cast<double>(metrics.confusion[label][label]);
        occurring += labelled[label] + predicted[label] > 0 ? 1 : 0;
        metrics.accuracy += right;
        metrics.macroPrecision += ratio(right, predicted[label]);
        metrics.macroRecall += ratio(right, labelled[label]);
        metrics.macroF1 += ratio(2 * right, labelled[label] + predicted[label]);
    }
    metrics.accuracy = ratio(metrics.accuracy, static_cast<double>(metrics.rows));
    for (double* sum : {&metrics.macroPrecision, &metrics.macroRecall, &metrics.macroF1}) {
        *sum = ratio(*sum, occurring);
    }
    return metrics;
}

}  // namespace li4
