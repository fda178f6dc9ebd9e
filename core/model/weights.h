#pragma once

#include <string>

#include "core/kernels/linear.h"
#include "core/model/safetensors.h"

namespace li4 {

enum class Learns { No, Yes };

/// Hands stored weights to the layers of a network: checked, on the device, and ready to train where asked.
class Weights {
public:
    /// `origin` names the files in errors.
    Weights(Tensors stored, std::string origin, at::Device device);

    [[nodiscard]] at::Tensor take(const std::string& name, at::IntArrayRef shape, Learns learns);
    /// As take, but a table that does not learn stays in its file's type, so that rows not in use are never read.
    [[nodiscard]] at::Tensor table(const std::string& name, at::IntArrayRef shape, Learns learns);
    [[nodiscard]] Linear linear(const std::string& name, std::int64_t inputs, std::int64_t outputs, Learns learns);

    /// Every weight that was taken to learn.
    [[nodiscard]] const Tensors& learning() const { return learning_; }

private:
    Tensors stored_;
    std::string origin_;
    at::Device device_;
    Tensors learning_;
};

}  // namespace li4
