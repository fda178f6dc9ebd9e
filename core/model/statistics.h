#pragma once

#include <span>

#include "base/task.h"
#include "core/model/encoder.h"

namespace li4 {

/// All that a head needs of an encoded example: rows x 13 x width. LI4's gates scale channels, the same for every
/// token, so the max, min and mean of each part carry every round of it exactly.
class Statistics {
public:
    static constexpr std::int64_t vectorsPerRow = 13;

    explicit Statistics(at::Tensor values) : values_(std::move(values)) {}

    [[nodiscard]] const at::Tensor& values() const { return values_; }
    [[nodiscard]] at::Tensor firstToken() const { return values_.select(1, 0); }
    /// For the claim, the evidence and the question.
    [[nodiscard]] at::Tensor max(Part part) const { return values_.select(1, static_cast<int>(part)); }
    [[nodiscard]] at::Tensor min(Part part) const { return values_.select(1, 3 + static_cast<int>(part)); }
    [[nodiscard]] at::Tensor mean(Part part) const { return values_.select(1, 6 + static_cast<int>(part)); }
    /// rows x count x width: the mean of each label word's tokens.
    [[nodiscard]] at::Tensor labelWords(std::int64_t count) const { return values_.narrow(1, 10, count); }

private:
    at::Tensor values_;
};

/// Differentiable. A part without tokens gives zeros.
Statistics pool(const at::Tensor& hidden, const PackedBatch& batch);

/// The statistics of every input, in their order and on the CPU, without gradients. Reports rows under `progress`.
Statistics encodeAll(const Encoder& encoder, std::span<const ModelInput> inputs, const Task& task, Progress progress);

}  // namespace li4
