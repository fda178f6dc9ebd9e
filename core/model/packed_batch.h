#pragma once

#include <ATen/core/Tensor.h>

#include <span>
#include <vector>

#include "core/model/model_input.h"

namespace li4 {

/// Sequences laid end to end, without padding. Each tensor has one entry per token, but for `starts`.
struct PackedBatch {
    PackedBatch(std::span<const ModelInput> inputs, std::span<const std::int64_t> rows, at::Device device);

    std::vector<std::int64_t> lengths;
    at::Tensor ids, positions, segments;
    at::Tensor starts;  ///< The first token of each sequence.
    at::Tensor slots;   ///< sequence * partCount + part
};

inline constexpr std::int64_t partCount = static_cast<std::int64_t>(Part::NeutralWord) + 1;

/// Cuts `rows` into runs of at most `tokens` tokens. A longer row is a run by itself. On a GPU every row counts as long
/// as its run's longest, since attention pads it to that there.
std::vector<std::span<const std::int64_t>> splitByTokens(std::span<const ModelInput> inputs,
                                                         std::span<const std::int64_t> rows, std::int64_t tokens,
                                                         at::Device device);

}  // namespace li4
