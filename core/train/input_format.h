#pragma once

#include "core/library/model_files.h"

namespace li4 {

/// The input format in which an encoder does best under a head.
InputFormat formatFor(const ModelFiles& base, const HeadConfig& head, int maxTokens);

}  // namespace li4
