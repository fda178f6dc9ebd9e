#pragma once

#include "core/library/model_library.h"
#include "core/model/statistics.h"

namespace li4 {

/// A frozen encoder's statistics, kept in the workspace's cache by the content of the weights and of the inputs, so
/// that a sweep or a second run encodes nothing again.
Statistics cachedStatistics(ModelLibrary& library, const ModelFiles& encoder, const std::string& encoderHash,
                            std::span<const ModelInput> inputs, const Task& task, const std::string& stage);

}  // namespace li4
