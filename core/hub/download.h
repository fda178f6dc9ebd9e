#pragma once

#include <filesystem>
#include <string>

#include "base/task.h"

namespace li4 {

struct Download {
    std::string url;
    std::filesystem::path target;
    std::string sha256;          ///< Hex. Empty when the source publishes none.
    std::string title;           ///< Names the file in progress reports and errors.
    std::string gitBlobId;       ///< Hex. The checksum of a source that publishes git's in place of SHA-256.
    std::string token;           ///< Goes to the host and port of `url` only.
    std::filesystem::path lock;  ///< Makes downloads of one target take turns. By default a hidden file beside it.
};

/// Resumes an earlier attempt, reports bytes, and creates `target` only when the file is whole and verified.
/// A `target` that is there already, and has the checksum if one is given, is kept without a request.
void download(const Download& request, const Task& task);

}  // namespace li4
