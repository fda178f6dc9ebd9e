#include "core/model/weights.h"

#include "base/error.h"

namespace li4 {

Weights::Weights(Tensors stored, std::string origin, at::Device device)
    : stored_(std::move(stored)), origin_(std::move(origin)), device_(device) {}

at::Tensor Weights::table(const std::string& name, at::IntArrayRef shape, Learns learns) {
    const auto found = stored_.find(name);
    if (found == stored_.end()) {
        throw Error(origin_ + " lacks the weight " + name + ".");
    }
    const at::Tensor& stored = found->second;
    if (stored.sizes() != shape || !stored.is_floating_point()) {
        throw Error(c10::str("In ", origin_, ", ", name, " is ", stored.scalar_type(), stored.sizes(),
                             ", where the model's settings call for floating-point numbers of shape ", shape, "."));
    }
    if (learns == Learns::No) {
        return stored.to(device_);
    }
    return learning_[name] = stored.to(device_, at::kFloat, false, true).requires_grad_();
}

at::Tensor Weights::take(const std::string& name, at::IntArrayRef shape, Learns learns) {
    return table(name, shape, learns).to(at::kFloat);
}

Linear Weights::linear(const std::string& name, std::int64_t inputs, std::int64_t outputs, Learns learns) {
    return {take(name + ".weight", {outputs, inputs}, learns), take(name + ".bias", {outputs}, learns)};
}

}  // namespace li4
