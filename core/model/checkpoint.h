#pragma once

#include <filesystem>

#include "core/model/safetensors.h"

namespace li4 {

/// The weights of a model folder under one spelling: without "bert.", "roberta." or "deberta." in front, and with
/// "weight" and "bias" for the older "gamma" and "beta".
Tensors readCheckpoint(const std::filesystem::path& folder);

}  // namespace li4
