#pragma once

#include <filesystem>

#include "datasets/example.h"

namespace li4 {

/// A UTF-8 text file as one passage, with the file's name as its source. Anything else is refused.
Passage readDocument(const std::filesystem::path& path);

}  // namespace li4
