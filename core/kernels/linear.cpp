#include "core/kernels/linear.h"

#include <ATen/ops/gelu.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/silu.h>

#include "core/kernels/cpu/product.h"

namespace li4 {

namespace {

at::Tensor activate(const at::Tensor& x, Activation activation) {
    switch (activation) {
        case Activation::Gelu:
            return at::gelu(x);
        case Activation::GeluTanh:
            return at::gelu(x, "tanh");
        case Activation::Relu:
            return x.relu();
        case Activation::Tanh:
            return x.tanh();
        case Activation::Sigmoid:
            return x.sigmoid();
        case Activation::Silu:
            return at::silu(x);
        case Activation::None:
            break;
    }
    return x;
}

}  // namespace

Linear::Linear(const at::Tensor& weight, at::Tensor bias)
    : weight_(weight.is_cpu() && !weight.requires_grad() ? cpu::packWeight(weight) : weight), bias_(std::move(bias)) {}

at::Tensor Linear::operator()(const at::Tensor& x, const Pass& pass, Activation activation) const {
    if (pass.bfloat16 && !weight_.is_mkldnn()) {
        return activate(at::linear(x.to(at::kBFloat16), weight_.to(at::kBFloat16), bias_.to(at::kBFloat16)),
                        activation);
    }
    const at::Tensor rows = x.to(at::kFloat);
    return activate(x.is_cpu() ? cpu::product(rows, weight_, bias_) : at::linear(rows, weight_, bias_), activation);
}

}  // namespace li4
