#pragma once

#include <ATen/core/Generator.h>
#include <ATen/core/Tensor.h>

#include <cstdint>
#include <optional>

#include "core/kernels/device.h"

namespace li4 {

at::Device torchDevice(const Device& device);

/// A generator of one's own, since LibTorch's default one is shared by every thread of the process.
at::Generator makeGenerator(at::Device device, std::uint64_t seed);

/// How one pass through a network is computed. The default is inference.
struct Pass {
    std::optional<at::Generator> random;  ///< Set while training, for dropout.
    bool bfloat16 = false;                ///< For the products. Weights, norms and residuals stay fp32.

    [[nodiscard]] at::Tensor dropout(const at::Tensor& x, double rate) const;
    /// For a CPU kernel that makes its own random numbers.
    [[nodiscard]] std::int64_t drawSeed() const;
};

}  // namespace li4
