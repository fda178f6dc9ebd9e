#pragma once

#include <ATen/TensorOperators.h>
#include <ATen/ops/empty.h>
#include <gtest/gtest.h>

#include "core/model/checkpoint.h"
#include "core/model/encoder.h"
#include "tests/support/models.h"

namespace li4::test {

/// The GPU where there is one, so that every numeric test runs on the device that users get.
inline at::Device testDevice() {
    static const at::Device device = torchDevice(selectDevice(DeviceChoice::Auto, 1));
    return device;
}

inline testing::AssertionResult isClose(const at::Tensor& actual, const at::Tensor& expected, double tolerance) {
    if (actual.sizes() != expected.sizes()) {
        return testing::AssertionFailure() << c10::str("shape ", actual.sizes(), ", not ", expected.sizes());
    }
    const auto error = (actual.cpu().to(at::kDouble) - expected.cpu().to(at::kDouble)).abs().max().item<double>();
    return error <= tolerance ? testing::AssertionSuccess() : testing::AssertionFailure() << "off by " << error;
}

/// What Transformers and PyTorch computed on the tiny models.
inline const Tensors& expectedTensors() {
    static const Tensors tensors = readSafetensors(tinyModel().parent_path() / "expected.safetensors");
    return tensors;
}

inline ModelInput inputOf(const at::Tensor& ids) {
    const auto* first = ids.const_data_ptr<std::int32_t>();
    return {{first, first + ids.numel()}, std::vector(ids.numel(), Part::Other)};
}

inline at::Tensor randomTensor(at::IntArrayRef shape, const at::Generator& random) {
    return at::empty(shape).normal_(0, 1, random);
}

}  // namespace li4::test
