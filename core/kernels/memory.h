#pragma once

#include <cstdint>
#include <exception>

#include "core/kernels/device.h"

namespace li4 {

/// Whichever way LibTorch, oneDNN or the C++ library said it.
bool isOutOfMemory(const std::exception& error);

/// Bytes that the process holds on the device.
std::int64_t memoryInUse(const Device& device);

/// Has the allocator keep what tensors free, as the next step needs as much again and fresh pages are slow to get.
void reuseFreedMemory();

/// Hands freed memory back to the system. Call when a large piece of work has ended.
void releaseFreedMemory();

}  // namespace li4
