#pragma once

#include <filesystem>
#include <string>

#include "base/task.h"

namespace li4 {

struct Download {
    std::string url;
    std::filesystem::path target;
    std::string sha256;  ///< Hex. Empty when the source publishes none.
    std::string title;   ///< Names the file in progress reports and errors.
};

/// Resumes an earlier attempt, reports bytes, and creates `target` only when the file is whole and verified.
void download(const Download& request, const Task& task);

}  // namespace li4
