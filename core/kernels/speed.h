#pragma once

#include "core/kernels/device.h"

namespace li4 {

/// Floating-point operations per second in a typical layer's product, timed for a few hundredths of a second.
double measureProductSpeed(const Device& device, bool bfloat16);

}  // namespace li4
