#include "core/hub/download.h"

#include <fmt/core.h>
#include <strings.h>

#include <cstdlib>
#include <fstream>
#include <thread>

#include "base/files.h"
#include "core/hub/http.h"
#include "core/hub/sha256.h"

namespace li4 {

namespace {

namespace fs = std::filesystem;

bool hasChecksum(const Download& request) {
    return !request.sha256.empty() || !request.gitBlobId.empty();
}

bool passesChecksum(const Download& request, const fs::path& file, const Task& task) {
    task.report({.stage = "Checking " + request.title});
    return (request.sha256.empty() || strcasecmp(sha256OfFile(file, task).c_str(), request.sha256.c_str()) == 0) &&
           (request.gitBlobId.empty() || gitBlobId(file, task) == request.gitBlobId);
}

/// The bytes that have arrived so far, which outlive a failed attempt.
class PartialFile {
public:
    PartialFile(const Download& request, const Task& task)
        : request_(request),
          task_(task),
          path_(request.target.string() + ".incomplete"),
          versionFile_(path_.string() + "-version") {}

    /// Gets the rest of the file. False if earlier bytes turned out to be of no use, and were discarded.
    bool complete() {
        http::Request get{.url = request_.url, .title = request_.title, .token = request_.token};
        // With no checksum to show a mix of two versions, the server must confirm that the file is still the same.
        const std::string version = fs::exists(versionFile_) ? readFile(versionFile_) : "";
        const bool resumable = fs::is_regular_file(path_) && (hasChecksum(request_) || !version.empty());
        size_ = resumable ? static_cast<std::int64_t>(fs::file_size(path_)) : 0;
        const bool resumed = size_ > 0;
        if (resumed) {
            get.headers.push_back(fmt::format("Range: bytes={}-", size_));
        }
        if (resumed && !version.empty()) {
            get.headers.push_back("If-Range: " + version);
        }
        get.onBody = [this](const http::Response& response, std::string_view bytes) { write(response, bytes); };
        task_.report({.stage = "Downloading " + request_.title});
        const http::Response response = http::send(get, task_);
        const bool nothingLeft = resumed && response.status == rangeNotSatisfiable;
        if (!nothingLeft) {
            http::requireSuccess(get, response);
            write(response, {});
        }
        stream_ = {};
        if ((hasChecksum(request_) || !nothingLeft) && passesChecksum(request_, path_, task_)) {
            return true;
        }
        discard();
        return false;
    }

    [[nodiscard]] bool exists() const { return fs::exists(path_); }

    void publish() {
        Staged staged(request_.target);
        fs::rename(path_, staged.path());
        staged.publish();
        discard();
    }

private:
    static constexpr long partialContent = 206;
    static constexpr long rangeNotSatisfiable = 416;

    void discard() {
        fs::remove(path_);
        fs::remove(versionFile_);
    }

    void open(const http::Response& response) {
        if (response.status != partialContent) {
            size_ = 0;
        } else if (!response.header("content-range").starts_with(fmt::format("bytes {}-", size_))) {
            discard();
            throw Error(fmt::format("Cannot download {}: the server sent the wrong part. Try again.", request_.title));
        }
        const std::int64_t coming = std::strtoll(response.header("content-length").c_str(), nullptr, 10);
        total_ = coming > 0 ? size_ + coming : 0;
        stream_.open(path_, std::ios::binary | (size_ > 0 ? std::ios::app : std::ios::trunc));
        if (stream_ && !hasChecksum(request_)) {
            const std::string tag = response.header("etag");
            writeFile(versionFile_, tag.starts_with('"') ? tag : response.header("last-modified"));
        }
    }

    void write(const http::Response& response, std::string_view bytes) {
        if (!stream_.is_open()) {
            open(response);
        }
        if (!(stream_ << bytes).flush()) {
            throwFileError("write", request_.target);
        }
        size_ += std::ssize(bytes);
        task_.report({"Downloading " + request_.title, size_, total_, Progress::Unit::Bytes});
    }

    const Download& request_;
    const Task& task_;
    fs::path path_;
    fs::path versionFile_;
    std::ofstream stream_;
    std::int64_t size_ = 0;
    std::int64_t total_ = 0;
};

}  // namespace

void download(const Download& request, const Task& task) try {
    const fs::path folder = fs::absolute(request.target).parent_path();
    const fs::path lockFile =
        request.lock.empty() ? folder / ("." + request.target.filename().string() + ".lock") : request.lock;
    fs::create_directories(folder);
    fs::create_directories(lockFile.parent_path());
    const FileLock lock(lockFile);
    while (!lock.tryLock()) {
        task.report({.stage = "Waiting for another download of " + request.title});
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    if (fs::exists(request.target) && passesChecksum(request, request.target, task)) {
        return;
    }
    PartialFile partial(request, task);
    // The fault may lie in the bytes of an earlier attempt, so those earn a second try from the start.
    const bool resuming = partial.exists();
    if (!partial.complete() && !(resuming && partial.complete())) {
        throw Error(fmt::format("The download of {} does not match its checksum, and was discarded. Try again.",
                                request.title));
    }
    partial.publish();
} catch (const fs::filesystem_error& error) {
    throw Error(fmt::format("Cannot write {}: {}.", error.path1().string(), error.code().message()));
}

}  // namespace li4
