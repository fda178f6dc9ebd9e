#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "base/task.h"

struct evp_md_ctx_st;

namespace li4 {

/// A hash of bytes that arrive in pieces.
class Hasher {
public:
    /// SHA-1 is here only because git names files by it.
    enum class Algorithm { Sha256, Sha1 };

    explicit Hasher(Algorithm algorithm = Algorithm::Sha256);

    /// Only the bytes count, not where they were cut: put lengths between fields that make up a key.
    Hasher& add(std::string_view bytes);
    Hasher& addFile(const std::filesystem::path& file, const Task& task);

    /// Of all bytes so far, in lower case. More may be added afterwards.
    [[nodiscard]] std::string hex() const;

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> state_;
};

std::string sha256(std::string_view bytes);
std::string sha256OfFile(const std::filesystem::path& file, const Task& task = {});

/// What `git hash-object` prints. The hub publishes it for files that are not in large-file storage.
std::string gitBlobId(const std::filesystem::path& file, const Task& task = {});

}  // namespace li4
