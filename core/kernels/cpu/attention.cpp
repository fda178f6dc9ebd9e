#include "core/kernels/cpu/attention.h"

#include <ATen/Parallel.h>
#include <torch/csrc/autograd/custom_function.h>

#include "core/kernels/cpu/head_attention.h"

namespace li4::cpu {

namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// One call's arguments. The tensors are the queries, keys and values, and then DeBERTa's two tables, if any.
struct Call : torch::CustomClassHolder {
    std::vector<std::int64_t> lengths;
    std::int64_t heads = 0;
    HeadAttention::Settings settings;

    [[nodiscard]] Strided slice(const at::Tensor& tensor, std::int64_t head, std::int64_t row = 0) const {
        return {tensor.data_ptr<float>() + row * tensor.size(1) + head * settings.width, tensor.size(1)};
    }

    /// Calls visit(sequence, its first token) for each sequence of a head.
    template <typename Visit>
    void forSequences(at::TensorList tensors, std::int64_t head, Visit visit) const {
        std::int64_t token = 0;
        std::uint64_t weight = 0;
        for (const std::int64_t n : lengths) {
            visit(sequenceOf(tensors, head, token, n, weight + head * n * n), token);
            token += n;
            weight += heads * n * n;
        }
    }

    [[nodiscard]] HeadAttention::Sequence sequenceOf(at::TensorList tensors, std::int64_t head, std::int64_t token,
                                                     std::int64_t length, std::uint64_t firstWeight = 0) const {
        return {slice(tensors[0], head, token), slice(tensors[1], head, token), slice(tensors[2], head, token), length,
                firstWeight};
    }

    /// A head belongs to one thread, so its sums are taken in one order however many threads there are.
    template <typename Visit>
    void forHeads(at::TensorList tensors, bool withGradients, Visit visit) const {
        at::parallel_for(0, heads, 1, [&](std::int64_t begin, std::int64_t end) {
            HeadAttention attention(settings);
            for (std::int64_t head = begin; head < end; ++head) {
                if (tensors.size() > 3) {
                    attention.setPositions(slice(tensors[3], head), slice(tensors[4], head), tensors[3].size(0),
                                           withGradients);
                }
                visit(attention, head);
            }
        });
    }
};

struct Attend : torch::autograd::Function<Attend> {
    static at::Tensor forward(AutogradContext* context, at::TensorList tensors, const c10::intrusive_ptr<Call>& call) {
        context->save_for_backward(tensors.vec());
        context->saved_data["call"] = c10::IValue::make_capsule(call);
        at::Tensor output = at::empty_like(tensors[0]);
        call->forHeads(tensors, false, [&](HeadAttention& attention, std::int64_t head) {
            call->forSequences(tensors, head, [&](const HeadAttention::Sequence& sequence, std::int64_t token) {
                attention.forward(sequence, call->slice(output, head, token));
            });
        });
        return output;
    }

    static variable_list backward(AutogradContext* context, const variable_list& outputGradients) {
        const variable_list tensors = context->get_saved_variables();
        const auto call = c10::static_intrusive_pointer_cast<Call>(context->saved_data["call"].toCapsule());
        const at::Tensor outputGradient = outputGradients[0].contiguous();
        variable_list gradients;
        for (const at::Tensor& tensor : tensors) {
            gradients.push_back(at::empty_like(tensor));
        }
        call->forHeads(tensors, true, [&](HeadAttention& attention, std::int64_t head) {
            call->forSequences(tensors, head, [&](const HeadAttention::Sequence& sequence, std::int64_t token) {
                attention.backward(sequence, call->slice(outputGradient, head, token),
                                   call->sequenceOf(gradients, head, token, sequence.length));
            });
            if (tensors.size() > 3) {
                attention.storePositionGradients(call->slice(gradients[3], head), call->slice(gradients[4], head));
            }
        });
        gradients.emplace_back();
        return gradients;
    }
};

}  // namespace

at::Tensor attend(const Attention& attention, const Pass& pass) {
    const auto call = c10::make_intrusive<Call>();
    call->lengths.assign(attention.lengths.begin(), attention.lengths.end());
    call->heads = attention.heads;
    call->settings = {.width = attention.query.size(1) / attention.heads,
                      .scale = static_cast<float>(attention.scale())};
    if (pass.random) {
        call->settings.dropout = static_cast<float>(attention.dropout);
        call->settings.seed = pass.drawSeed();
    }
    variable_list tensors;
    for (const at::Tensor& tensor :
         {attention.query, attention.key, attention.value, attention.positionKeys, attention.positionQueries}) {
        if (tensor.defined()) {
            tensors.push_back(tensor.to(at::kFloat).contiguous());
        }
    }
    return Attend::apply(at::TensorList(tensors), call);
}

}  // namespace li4::cpu
