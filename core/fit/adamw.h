#pragma once

#include <vector>

#include "core/model/safetensors.h"

namespace li4 {

/// AdamW through ATen's fused kernel, which LibTorch's own C++ optimiser does not use.
class AdamW {
public:
    /// Matrices decay; biases and layer norms do not.
    void add(const Tensors& weights, const std::string& prefix, double rate, double weightDecay);

    void clearGradients();
    /// The norm of all gradients together.
    [[nodiscard]] at::Tensor gradientNorm() const;
    /// Takes step number `step` (from 0) with every gradient divided by `divisor`.
    void step(std::int64_t step, double rateFactor, const at::Tensor& divisor);

    /// The moments by name. They share their memory with the optimiser, so a copy into them restores it.
    [[nodiscard]] const Tensors& moments() const { return moments_; }

private:
    struct Group {
        double rate;
        double weightDecay;
        std::vector<at::Tensor> weights, means, variances;

        [[nodiscard]] std::vector<at::Tensor> gradients() const;
    };

    std::vector<Group> groups_;
    Tensors moments_;
};

}  // namespace li4
