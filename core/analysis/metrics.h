#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/verify/prediction.h"

namespace li4 {

/// Scores as fractions. The macro means cover the labels that occur, as a label or as a verdict.
struct Metrics {
    std::int64_t rows = 0;
    double accuracy = 0;
    double macroPrecision = 0;
    double macroRecall = 0;
    double macroF1 = 0;
    double ece = 0;  ///< Expected calibration error, over 20 equal bins of confidence.
    std::array<std::array<std::int64_t, allLabels.size()>, allLabels.size()> confusion{};  ///< [label][verdict]
    std::int64_t conflicting = 0;  ///< Rows whose verdict was CONFLICTING. They count as wrong.

    /// Every row got the same verdict, though their labels differ.
    [[nodiscard]] bool predictsOneClass() const;
};

Metrics measure(std::span<const Label> labels, std::span<const Prediction> predictions);

}  // namespace li4
