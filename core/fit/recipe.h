#pragma once

#include <cstdint>

namespace li4 {

struct Recipe {
    int epochs = 1;
    int patience = 0;  ///< Stop after this many epochs without a better dev accuracy. 0 never stops early.
    int batchSize = 32;
    int accumulation = 1;
    double encoderRate = 0;
    double headRate = 0;
    double weightDecay = 0.01;
    double warmupShare = 0.1;
    double clipNorm = 1;
    int seed = 1;

    [[nodiscard]] std::int64_t rowsPerStep() const { return std::int64_t{batchSize} * accumulation; }
    [[nodiscard]] std::int64_t stepsPerEpoch(std::int64_t rows) const {
        return (rows + rowsPerStep() - 1) / rowsPerStep();
    }
    /// The share of the full learning rate at a step, counted from 0: a linear warm-up, then half a cosine.
    [[nodiscard]] double rateFactor(std::int64_t step, std::int64_t steps) const;

    bool operator==(const Recipe&) const = default;
};

/// The most tokens that one forward and backward pass takes, until memory runs out.
std::int64_t microBatchTokens(std::int64_t width, bool cuda);

}  // namespace li4
