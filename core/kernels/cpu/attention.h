#pragma once

#include "core/kernels/attention.h"

namespace li4::cpu {

/// Differentiable, with the result in fp32. Spends no arithmetic on padding, and keeps no n x n matrix.
at::Tensor attend(const Attention& attention, const Pass& pass);

}  // namespace li4::cpu
