#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace li4::hub {

/// Whether `text` is a checksum or a commit of `length` lower-case hex digits, and so is safe in a path.
bool isHex(const std::string& text, std::size_t length);
bool isCommit(const std::string& text);

/// Every model that has a folder in the cache, whole or not, in order.
std::vector<std::string> cachedNames();

/// One model's part of the Hugging Face cache: blobs named by checksum, and a folder of links to them for each commit.
class ModelCache {
public:
    explicit ModelCache(const std::string& name);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] std::filesystem::path snapshot(const std::string& commit) const;
    [[nodiscard]] std::filesystem::path blob(const std::string& checksum) const;
    [[nodiscard]] std::filesystem::path lock(const std::string& checksum) const;

    /// Empty if unknown.
    [[nodiscard]] std::string mainCommit() const;
    void setMainCommit(const std::string& commit) const;

    void link(const std::string& commit, const std::string& file, const std::string& checksum) const;
    /// Records that a commit has no such file, if complete() would otherwise wait for it.
    void markAbsent(const std::string& commit, const std::string& file) const;

    /// Whether the snapshot has every tokenizer file that would change the ids.
    [[nodiscard]] bool hasTokenizer(const std::string& commit) const;
    /// Whether it also has the config and all weights.
    [[nodiscard]] bool complete(const std::string& commit) const;
    [[nodiscard]] std::optional<std::filesystem::path> newestCompleteSnapshot() const;

private:
    [[nodiscard]] bool knownAbsent(const std::string& commit, const std::string& file) const;

    std::filesystem::path folder_;
};

}  // namespace li4::hub
