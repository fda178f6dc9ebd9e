#include "datasets/tables/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>

#include "base/error.h"
#include "base/files.h"
#include "datasets/limits.h"

namespace li4 {

namespace {

constexpr std::size_t blockBytes = 1 << 16;

/// libarchive converts names to the thread's locale, and drops those that do not fit it.
class Utf8Locale {
public:
    Utf8Locale() {
        static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        previous_ = uselocale(utf8);
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { uselocale(previous_); }

private:
    locale_t previous_;
};

std::int64_t sizeOf(const ByteSource& source) {
    if (source.content) {
        return std::ssize(*source.content);
    }
    struct stat status{};
    if (access(source.path.c_str(), R_OK) != 0 || stat(source.path.c_str(), &status) != 0) {
        throwFileError("read", source.path);
    }
    return status.st_size;
}

}  // namespace

Archive::Archive(ByteSource source)
    : source_(std::move(source)),
      handle_(archive_read_new(), archive_read_free),
      size_(sizeOf(source_)),
      block_(blockBytes, '\0') {
    if (size_ > limits::fileBytes) {
        throw Error(fmt::format("{} is larger than the limit of {} MB. Divide it into several files.", source_.name,
                                limits::fileBytes / limits::megabyte));
    }
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_format_zip, archive_read_support_format_tar, archive_read_support_format_empty,
          archive_read_support_format_raw}) {
        support(handle_.get());
    }
    const Utf8Locale locale;
    if ((source_.content ? archive_read_open_memory(handle_.get(), source_.content->data(), source_.content->size())
                         : archive_read_open_filename(handle_.get(), source_.path.c_str(), blockBytes)) != ARCHIVE_OK) {
        fail();
    }
}

std::optional<std::string> Archive::nextMember() {
    const Utf8Locale locale;
    archive_entry* entry = nullptr;
    do {
        // Passing over a member of a compressed tar unpacks it too, so it must count towards the limits.
        while (members_ > 0 && archive_filter_count(handle_.get()) > 1 && !read().empty()) {
        }
        const int status = archive_read_next_header(handle_.get(), &entry);
        if (status == ARCHIVE_EOF) {
            return std::nullopt;
        }
        if (status < ARCHIVE_WARN) {
            fail();
        }
        if (++members_ > limits::archiveMembers) {
            throw Error(fmt::format("{} holds more than the limit of {} files. Unpack the one that you need.",
                                    source_.name, limits::archiveMembers));
        }
    } while (archive_entry_filetype(entry) != AE_IFREG);
    if (archive_format(handle_.get()) == ARCHIVE_FORMAT_RAW) {
        return "";
    }
    const char* name = archive_entry_pathname(entry);
    return std::filesystem::path(name != nullptr ? name : "unnamed").lexically_normal().string();
}

bool Archive::find(std::string_view member) {
    while (const auto name = nextMember()) {
        if (*name == member) {
            return true;
        }
    }
    return false;
}

std::string_view Archive::read() {
    const auto count = archive_read_data(handle_.get(), block_.data(), block_.size());
    if (count < 0) {
        fail();
    }
    unpacked_ += count;
    const std::int64_t allowed =
        std::clamp(std::max(size_, position()) * limits::expansion, limits::expansionFloor, limits::fileBytes);
    if (unpacked_ > allowed) {
        throw Error(fmt::format("{} unpacks to more than the limit of {} times its size or {} MB. Unpack it yourself.",
                                source_.name, limits::expansion, limits::fileBytes / limits::megabyte));
    }
    return {block_.data(), static_cast<std::size_t>(count)};
}

bool Archive::isZip() const {
    return (archive_format(handle_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

std::int64_t Archive::position() const {
    return archive_filter_bytes(handle_.get(), -1);
}

void Archive::fail() const {
    const char* reason = archive_error_string(handle_.get());
    throw Error(fmt::format("Cannot read {}: {}. Get the file again, or unpack it yourself.", source_.name,
                            reason != nullptr ? reason : "the archive is damaged"));
}

}  // namespace li4
