#include "core/kernels/pass.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Context.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/empty_like.h>

#include "core/kernels/cpu/dropout.h"

namespace li4 {

at::Device torchDevice(const Device& device) {
    return device.cuda ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU);
}

at::Generator makeGenerator(at::Device device, std::uint64_t seed) {
    at::Generator generator = at::globalContext().defaultGenerator(device).clone();
    generator.set_current_seed(seed);
    return generator;
}

at::Tensor Pass::dropout(const at::Tensor& x, double rate) const {
    if (!random || rate <= 0) {
        return x;
    }
    return x.is_cpu() ? cpu::dropout(x, rate, drawSeed())
                      : x * at::empty_like(x).bernoulli_(1 - rate, random).div_(1 - rate);
}

std::int64_t Pass::drawSeed() const {
    return static_cast<std::int64_t>(random->get<at::CPUGeneratorImpl>()->random64());
}

}  // namespace li4
