#include "base/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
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

constexpr const char* stagedPrefix = ".staged-";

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
      path_(fs::absolute(target_).parent_path() / (stagedPrefix + std::to_string(std::random_device()()))) {}

Staged::~Staged() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void Staged::publish() {
    // A private file stays private when it is written again.
    std::error_code absent;
    if (const fs::file_status old = fs::symlink_status(target_, absent);
        fs::is_regular_file(old) && !fs::is_symlink(path_)) {
        fs::permissions(path_, old.permissions());
    }
    if (!flushToDisk(path_) || std::rename(path_.c_str(), target_.c_str()) != 0 || !flushToDisk(path_.parent_path())) {
        throwFileError("write", target_);
    }
}

void Staged::replace() {
    if (flushToDisk(path_) && renameat2(AT_FDCWD, path_.c_str(), AT_FDCWD, target_.c_str(), RENAME_EXCHANGE) == 0 &&
        flushToDisk(path_.parent_path())) {
        return;
    }
    if (errno != EINVAL) {
        throwFileError("write", target_);
    }
    // NFS cannot exchange names, so there it takes two steps.
    const Staged old(target_);
    fs::rename(target_, old.path());
    publish();
}

void removeAbandoned(const fs::path& folder) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        // The time of its last change, which a rename sets too.
        struct stat status{};
        constexpr std::time_t day = 86'400;
        if (entry.path().filename().string().starts_with(stagedPrefix) && lstat(entry.path().c_str(), &status) == 0 &&
            std::time(nullptr) - status.st_ctime > day) {
            fs::remove_all(entry.path(), ignored);
        }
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
