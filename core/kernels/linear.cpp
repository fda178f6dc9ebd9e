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

at::Tensor Linear::prepare(const at::Tensor& x, const Pass& pass) const {
    return x.to(pass.bfloat16 && !weight_.is_mkldnn() ? at::kBFloat16 : at::kFloat);
}

at::Tensor Linear::operator()(const at::Tensor& x, const Pass& pass, Activation activation) const {
    const at::Tensor rows = prepare(x, pass);
    if (rows.is_cpu() && rows.scalar_type() == at::kFloat) {
        return activate(cpu::product(rows, weight_, bias_), activation);
    }
    return activate(at::linear(rows, weight_.to(rows.dtype()), bias_.to(rows.dtype())), activation);
}

}  // namespace li4
