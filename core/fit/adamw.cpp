#include "core/fit/adamw.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/_foreach_norm.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros_like.h>

namespace li4 {

std::vector<at::Tensor> AdamW::Group::gradients() const {
    std::vector<at::Tensor> result;
    result.reserve(weights.size());
    for (const at::Tensor& weight : weights) {
        result.push_back(weight.grad());
    }
    return result;
}

void AdamW::add(const Tensors& weights, const std::string& prefix, double rate, double weightDecay) {
    for (const bool decays : {true, false}) {
        Group group{rate, decays ? weightDecay : 0};
        for (const auto& [name, weight] : weights) {
            if ((weight.dim() > 1) == decays) {
                group.weights.push_back(weight);
                group.means.push_back(moments_["mean/" + prefix + name] = at::zeros_like(weight));
                group.variances.push_back(moments_["variance/" + prefix + name] = at::zeros_like(weight));
            }
        }
        if (!group.weights.empty()) {
            groups_.push_back(std::move(group));
        }
    }
}

void AdamW::clearGradients() {
    for (const Group& group : groups_) {
        for (const at::Tensor& weight : group.weights) {
            weight.mutable_grad().reset();
        }
    }
}

at::Tensor AdamW::gradientNorm() const {
    std::vector<at::Tensor> norms;
    norms.reserve(groups_.size());
    for (const Group& group : groups_) {
        norms.push_back(at::stack(at::_foreach_norm(group.gradients())));
    }
    return at::cat(norms).norm();
}

void AdamW::step(std::int64_t step, double rateFactor, const at::Tensor& divisor) {
    const at::NoGradGuard withoutGradients;
    const at::Tensor count = divisor.new_full({}, step + 1);
    for (const Group& group : groups_) {
        at::_fused_adamw_(group.weights, group.gradients(), group.means, group.variances, {},
                          std::vector(group.weights.size(), count), group.rate * rateFactor, 0.9, 0.999,
                          group.weightDecay, 1e-8, false, false, divisor);
    }
}

}  // namespace li4
