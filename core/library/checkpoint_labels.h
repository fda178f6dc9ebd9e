#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/label.h"

namespace li4 {

/// The label of each output of a checkpoint's classifier, if its class names leave no doubt.
std::optional<std::vector<Label>> labelsOfClasses(const std::vector<std::string>& classNames);

}  // namespace li4
