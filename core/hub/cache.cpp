#include "core/hub/cache.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "base/files.h"
#include "core/hub/settings.h"
#include "core/model/weight_files.h"

namespace li4::hub {

namespace {

namespace fs = std::filesystem;
using nlohmann::json;

/// A model may lack these, but a tokenizer that is read without one that it has can give other ids.
const std::array<std::string, 2> decisiveFiles{"tokenizer.json", "tokenizer_config.json"};

const std::string folderPrefix = "models--";

std::string replaceFirst(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

/// A top-level member of a JSON file, or null.
json readMember(const fs::path& file, const char* name) {
    json root = json::parse(readFile(file), nullptr, false);
    return root.is_object() ? std::move(root[name]) : json();
}

struct FileTest {
    fs::path folder;

    bool operator()(const std::string& file) const { return fs::exists(folder / file); }
};

void writeWithFolders(const fs::path& file, std::string_view content) {
    fs::create_directories(file.parent_path());
    writeFile(file, content);
}

}  // namespace

bool isHex(const std::string& text, std::size_t length) {
    return text.size() == length && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

bool isCommit(const std::string& text) {
    return isHex(text, 40);
}

std::vector<std::string> cachedNames() {
    std::vector<std::string> names;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(cacheFolder(), absent)) {
        if (const std::string folder = entry.path().filename(); folder.starts_with(folderPrefix)) {
            names.push_back(replaceFirst(folder.substr(folderPrefix.size()), "--", "/"));
        }
    }
    std::ranges::sort(names);
    return names;
}

ModelCache::ModelCache(const std::string& name)
    : folder_(cacheFolder() / (folderPrefix + replaceFirst(name, "/", "--"))) {}

fs::path ModelCache::snapshot(const std::string& commit) const {
    return folder_ / "snapshots" / commit;
}

fs::path ModelCache::blob(const std::string& checksum) const {
    return folder_ / "blobs" / checksum;
}

fs::path ModelCache::lock(const std::string& checksum) const {
    return folder_.parent_path() / ".locks" / folder_.filename() / (checksum + ".lock");
}

std::string ModelCache::mainCommit() const {
    const fs::path ref = folder_ / "refs/main";
    const std::string commit = fs::exists(ref) ? readFile(ref).substr(0, 40) : "";
    return isCommit(commit) ? commit : "";
}

void ModelCache::setMainCommit(const std::string& commit) const {
    writeWithFolders(folder_ / "refs/main", commit);
}

void ModelCache::link(const std::string& commit, const std::string& file, const std::string& checksum) const {
    fs::create_directories(snapshot(commit));
    Staged staged(snapshot(commit) / file);
    fs::create_symlink(blob(checksum).lexically_relative(snapshot(commit)), staged.path());
    staged.publish();
}

void ModelCache::markAbsent(const std::string& commit, const std::string& file) const {
    if (std::ranges::count(decisiveFiles, file) > 0) {
        writeWithFolders(folder_ / ".no_exist" / commit / file, "");
    }
}

bool ModelCache::knownAbsent(const std::string& commit, const std::string& file) const {
    // When huggingface_hub fetches a whole snapshot it keeps the list of files, and no marks.
    const fs::path listing = folder_ / "trees" / (commit + ".json");
    const json files = fs::exists(listing) ? readMember(listing, "files") : json();
    return (files.is_object() && !files.contains(file)) || fs::exists(folder_ / ".no_exist" / commit / file);
}

bool ModelCache::hasTokenizer(const std::string& commit) const {
    const FileTest has{snapshot(commit)};
    const auto settled = [&](const std::string& file) { return has(file) || knownAbsent(commit, file); };
    const bool vocabulary = has("tokenizer.json") || has("vocab.txt") || has("spm.model") ||
                            has("sentencepiece.bpe.model") || (has("vocab.json") && has("merges.txt"));
    return vocabulary && std::ranges::all_of(decisiveFiles, settled);
}

bool ModelCache::complete(const std::string& commit) const {
    const FileTest has{snapshot(commit)};
    return has("config.json") && hasTokenizer(commit) &&
           (has(wholeWeightsName) || (has(shardIndexName) && std::ranges::all_of(shardNames(snapshot(commit)), has)));
}

std::optional<fs::path> ModelCache::newestCompleteSnapshot() const {
    std::optional<fs::path> newest;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / "snapshots", absent)) {
        if (complete(entry.path().filename()) && (!newest || entry.last_write_time() > fs::last_write_time(*newest))) {
            newest = entry.path();
        }
    }
    return newest;
}

}  // namespace li4::hub
