#pragma once

#include <string>

#include "core/library/model_details.h"

namespace li4 {

/// A README.md as the hub reads it: YAML front matter, then Markdown. Names that the user chose stay text in both.
std::string modelCard(const ModelDetails& model);

}  // namespace li4
