#include "core/kernels/cpu/product.h"

#include <ATen/Parallel.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/csrc/autograd/custom_function.h>

namespace li4::cpu {

namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

// LibTorch exports no oneDNN symbol, so its operators are reached by name.
at::Tensor callOperator(const c10::OperatorHandle& handle, torch::jit::Stack arguments) {
    // oneDNN reads the thread count from OpenMP, where LibTorch sets it on a thread's first use only when asked.
    at::internal::lazy_init_num_threads();
    const at::AutoDispatchBelowADInplaceOrView withoutAutograd;
    handle.callBoxed(arguments);
    return arguments.front().toTensor();
}

at::Tensor multiply(const at::Tensor& x, const at::Tensor& weight, const std::optional<at::Tensor>& bias) {
    static const auto handle = c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_linear_pointwise", "");
    return callOperator(handle, {x, weight, bias, "none", c10::List<std::optional<at::Scalar>>(), ""});
}

struct Product : torch::autograd::Function<Product> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x, const at::Tensor& weight,
                              const at::Tensor& bias) {
        context->save_for_backward({x, weight});
        return multiply(x, weight, bias);
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const at::Tensor rows = saved[0].flatten(0, -2);
        const at::Tensor gradient = gradients[0].flatten(0, -2).contiguous();
        return {
            context->needs_input_grad(0) ? multiply(gradient, saved[1].t(), {}).view(saved[0].sizes()) : at::Tensor(),
            multiply(gradient.t(), rows.contiguous().t(), {}), gradient.sum(0)};
    }
};

}  // namespace

at::Tensor packWeight(const at::Tensor& weight) {
    static const auto handle = c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_reorder_linear_weight", "");
    constexpr std::int64_t typicalRows = 512;
    return callOperator(handle, {weight, typicalRows});
}

at::Tensor product(const at::Tensor& x, const at::Tensor& weight, const at::Tensor& bias) {
    return weight.is_mkldnn() ? multiply(x, weight, bias) : Product::apply(x, weight, bias);
}

}  // namespace li4::cpu
