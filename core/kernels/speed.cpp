#include "core/kernels/speed.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/ones.h>

#include <algorithm>
#include <chrono>

#include "core/kernels/linear.h"

namespace li4 {

double measureProductSpeed(const Device& device, bool bfloat16) {
    const at::NoGradGuard withoutGradients;
    const std::int64_t rows = device.cuda ? 4096 : 256;
    constexpr std::int64_t width = 768;
    const auto ones = [&](at::IntArrayRef shape) { return at::ones(shape, torchDevice(device)); };
    const Linear layer(ones({width, width}).requires_grad_(), ones({width}));
    const at::Tensor x = ones({rows, width});
    std::array<double, 25> seconds{};
    for (double& taken : seconds) {
        const auto start = std::chrono::steady_clock::now();
        // Reading a result makes a GPU finish.
        static_cast<void>(layer(x, {.bfloat16 = bfloat16})[0][0].item<float>());
        taken = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    // The fastest time depends least on what else the machine is doing just now.
    return static_cast<double>(2 * rows * width * width) / std::ranges::min(seconds);
}

}  // namespace li4
