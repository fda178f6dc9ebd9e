#pragma once

#include <ATen/core/Tensor.h>

/// Products through oneDNN. at::linear goes through MKL, which runs at under half that speed on AMD's CPUs.
namespace li4::cpu {

at::Tensor packWeight(const at::Tensor& weight);

/// x W' + b in fp32. Differentiable unless the weight is packed.
at::Tensor product(const at::Tensor& x, const at::Tensor& weight, const at::Tensor& bias);

}  // namespace li4::cpu
