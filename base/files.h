#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace li4 {

/// An Error such as "Cannot write PATH: No space left on device.", from errno.
[[noreturn]] void throwFileError(std::string_view action, const std::filesystem::path& path);

std::string readFile(const std::filesystem::path& path);

/// After a crash or a full disk the file is whole or as it was.
void writeFile(const std::filesystem::path& path, std::span<const std::string_view> pieces);
void writeFile(const std::filesystem::path& path, std::string_view content);

/// A file or folder that is made under a temporary name beside its target, and removed unless published.
class Staged {
public:
    explicit Staged(std::filesystem::path target);
    Staged(const Staged&) = delete;
    Staged& operator=(const Staged&) = delete;
    ~Staged();

    /// Where to write. Nothing exists there yet. Its name starts with a dot.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Flushes to disk and renames. Replaces a file, but never a folder with content.
    void publish();
    /// Changes places with the target, which must exist, in one step. What was there is then removed.
    void replace();

private:
    std::filesystem::path target_;
    std::filesystem::path path_;
};

/// Removes what a killed process left staged in the folder. A day must have passed, as another may still be writing.
void removeAbandoned(const std::filesystem::path& folder);

/// An exclusive lock between processes and threads, which the system releases if its holder dies.
class FileLock {
public:
    /// Opens the lock file without taking the lock.
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// Never waits. True if this object now has the lock.
    [[nodiscard]] bool tryLock() const;

private:
    int descriptor_;
};

}  // namespace li4
