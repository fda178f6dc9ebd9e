#include "base/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

#include "base/error.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

bool flushToDisk(const fs::path& path) {
    const File file(std::fopen(path.c_str(), "re"), std::fclose);
    return file && fsync(fileno(file.get())) == 0;
}

}  // namespace

void throwFileError(std::string_view action, const fs::path& path) {
    const std::string reason = std::generic_category().message(errno);
    throw Error("Cannot " + std::string(action) + " " + path.string() + ": " + reason + ".");
}

std::string readFile(const fs::path& path) {
    const File file(std::fopen(path.c_str(), "rbe"), std::fclose);
    if (!file) {
        throwFileError("read", path);
    }
    std::string content;
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        content.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        throwFileError("read", path);
    }
    return content;
}

void writeFile(const fs::path& path, std::span<const std::string_view> pieces) {
    Staged staged(path);
    const File file(std::fopen(staged.path().c_str(), "wbe"), std::fclose);
    bool written = file != nullptr;
    for (const std::string_view piece : pieces) {
        written = written && std::fwrite(piece.data(), 1, piece.size(), file.get()) == piece.size();
    }
    if (!written || std::fflush(file.get()) != 0) {
        throwFileError("write", path);
    }
    staged.publish();
}

void writeFile(const fs::path& path, std::string_view content) {
    writeFile(path, std::span(&content, 1));
}

Staged::Staged(fs::path target)
    : target_(std::move(target)),
      path_(fs::absolute(target_).parent_path() / (".staged-" + std::to_string(std::random_device()()))) {}

Staged::~Staged() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void Staged::publish() {
    moveIntoPlace(0);
}

void Staged::replace() {
    moveIntoPlace(RENAME_EXCHANGE);
}

void Staged::moveIntoPlace(unsigned flags) {
    if (!flushToDisk(path_) || renameat2(AT_FDCWD, path_.c_str(), AT_FDCWD, target_.c_str(), flags) != 0 ||
        !flushToDisk(path_.parent_path())) {
        throwFileError("write", target_);
    }
}

FileLock::FileLock(const fs::path& path) : descriptor_(open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) {
        throwFileError("write", path);
    }
}

FileLock::~FileLock() {
    close(descriptor_);
}

bool FileLock::tryLock() const {
    return flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
}

}  // namespace li4
