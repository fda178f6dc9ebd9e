#pragma once

#include <cstdint>
#include <exception>

#include "core/kernels/device.h"

namespace li4 {

/// Whichever way LibTorch, oneDNN or the C++ library said it.
bool isOutOfMemory(const std::exception& error);

/// Bytes that the process holds on the device.
std::int64_t memoryInUse(const Device& device);

}  // namespace li4
