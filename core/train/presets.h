#pragma once

#include <string>
#include <vector>

#include "core/kernels/device.h"
#include "core/train/plan.h"

namespace li4 {

struct Preset {
    std::string key;  ///< On the command line.
    std::string title;
    std::string description;
    Plan plan;  ///< Without a name or data.
};

/// Quick, Balanced, and then the paper's.
std::vector<Preset> presetsFor(const Device& device);

/// Throws a UsageError that lists the keys.
Plan presetPlan(const std::string& key, const Device& device);

/// The learning rate that suits an encoder of this width.
double usualEncoderRate(std::int64_t width);

}  // namespace li4
