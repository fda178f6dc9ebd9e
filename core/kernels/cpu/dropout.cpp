#include "core/kernels/cpu/dropout.h"

#include <ATen/Parallel.h>
#include <torch/csrc/autograd/custom_function.h>

#include "core/kernels/cpu/vector_kernels.h"

namespace li4::cpu {

namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

at::Tensor drop(const at::Tensor& x, double rate, std::int64_t seed) {
    const at::Tensor from = x.contiguous();
    at::Tensor to = at::empty_like(from);
    at::parallel_for(0, x.numel(), 1 << 15, [&](std::int64_t begin, std::int64_t end) {
        vectorKernels().drop(from.const_data_ptr<float>() + begin, to.data_ptr<float>() + begin, end - begin, seed,
                             begin, static_cast<float>(rate));
    });
    return to;
}

struct Dropout : torch::autograd::Function<Dropout> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x, double rate, std::int64_t seed) {
        context->saved_data = {{"rate", rate}, {"seed", seed}};
        return drop(x, rate, seed);
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        return {
            drop(gradients[0], context->saved_data["rate"].toDouble(), context->saved_data["seed"].toInt()), {}, {}};
    }
};

}  // namespace

at::Tensor dropout(const at::Tensor& x, double rate, std::int64_t seed) {
    return Dropout::apply(x.to(at::kFloat), rate, seed);
}

}  // namespace li4::cpu
