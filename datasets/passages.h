#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "datasets/example.h"

namespace li4 {

/// The passages of a JSON or Python list, whose items are texts or objects with a text and a source, or of one such
/// object. No value if the text is anything else.
std::optional<std::vector<Passage>> parsePassages(std::string_view text);

/// Trims passages, and drops the blank ones.
void tidyPassages(std::vector<Passage>& passages);

/// A JSON list that parsePassages() reads back.
std::string formatPassages(const std::vector<Passage>& passages);

}  // namespace li4
