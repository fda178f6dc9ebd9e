#pragma once

#include <ATen/core/Tensor.h>

namespace li4::cpu {

/// Differentiable, with the result in fp32. ATen's draws each number on one thread, and keeps the mask.
at::Tensor dropout(const at::Tensor& x, double rate, std::int64_t seed);

}  // namespace li4::cpu
