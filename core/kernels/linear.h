#pragma once

#include <ATen/core/Tensor.h>

#include "core/kernels/activation.h"
#include "core/kernels/pass.h"

namespace li4 {

/// activation(x W' + b) for rows x.
class Linear {
public:
    Linear() = default;
    /// On a CPU, a weight that takes no gradient is repacked for speed, and then no gradient flows through the layer.
    Linear(const at::Tensor& weight, at::Tensor bias);

    [[nodiscard]] at::Tensor operator()(const at::Tensor& x, const Pass& pass,
                                        Activation activation = Activation::None) const;

    /// `x` in the type that the product takes. For rows that go through several layers, so that they are cast once.
    [[nodiscard]] at::Tensor prepare(const at::Tensor& x, const Pass& pass) const;

private:
    at::Tensor weight_;
    at::Tensor bias_;
};

}  // namespace li4
