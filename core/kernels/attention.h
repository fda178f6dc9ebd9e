#pragma once

#include <ATen/core/Tensor.h>

#include <cstdint>
#include <span>

#include "core/kernels/pass.h"

namespace li4 {

/// Self-attention within each of several sequences that are packed end to end.
struct Attention {
    at::Tensor query, key, value;  ///< tokens x width
    std::span<const std::int64_t> lengths;
    std::int64_t heads = 1;
    double dropout = 0;
    /// DeBERTa's position terms, or undefined. Each has 2 * longest - 1 rows, one for each distance from a query to
    /// a key (key minus query), rising.
    at::Tensor positionKeys, positionQueries;

    /// The factor on the scores, which keeps their variance level whether they have one term or three.
    [[nodiscard]] double scale() const;
};

/// tokens x width, in the way that suits the device.
at::Tensor attend(const Attention& attention, const Pass& pass);

/// From ATen's operators alone, and few of them: for a GPU.
at::Tensor attendPadded(const Attention& attention, const Pass& pass);

}  // namespace li4
