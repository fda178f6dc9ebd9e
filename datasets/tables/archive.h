#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct archive;

namespace li4 {

/// A file on disk, or one that was taken out of an archive.
struct ByteSource {
    std::string name;  ///< For messages.
    std::filesystem::path path;
    std::shared_ptr<const std::string> content;  ///< Used instead of the path.
};

/// Reads the files of a zip or tar archive in turn, without writing any. Any other file, compressed or not, is an
/// archive of one file with an empty name.
class Archive {
public:
    explicit Archive(ByteSource source);

    /// Moves to the next file and gives its name.
    std::optional<std::string> nextMember();
    /// Moves on to the named file. False if there is none.
    bool find(std::string_view member);
    /// The next bytes of the current file, and none at its end.
    std::string_view read();

    /// Known once a member has been found.
    [[nodiscard]] bool isZip() const;
    /// How much of the source has been read.
    [[nodiscard]] std::int64_t position() const;
    [[nodiscard]] std::int64_t size() const { return size_; }

private:
    [[noreturn]] void fail() const;

    ByteSource source_;
    std::unique_ptr<archive, int (*)(archive*)> handle_;
    std::int64_t size_ = 0;
    std::int64_t unpacked_ = 0;
    std::size_t members_ = 0;
    std::string block_;
};

}  // namespace li4
