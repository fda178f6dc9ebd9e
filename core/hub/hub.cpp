#include "core/hub/hub.h"

#include <fmt/core.h>

#include "core/hub/cache.h"
#include "core/hub/download.h"
#include "core/hub/http.h"
#include "core/hub/settings.h"
#include "core/model/weight_files.h"
#include "core/text/tokenizer.h"

namespace li4 {

namespace {

namespace fs = std::filesystem;

/// Fills in one snapshot. It asks only for single files, which the hub and all its mirrors serve.
class SnapshotFetcher {
public:
    SnapshotFetcher(const HubModel& model, const Task& task)
        : model_(model), task_(task), cache_(model.name), commit_(model.revision) {}

    fs::path run(const VetSnapshot& vet) {
        task_.report({.stage = "Looking up " + model_.name});
        if (!lookUp("config.json")) {
            throw Error(fmt::format("The hub has no model {}{}, or it has no config.json. Check the name.", model_.name,
                                    model_.revision.empty() ? "" : " at revision " + model_.revision));
        }
        const bool whole = lookUp(wholeWeightsName).has_value();
        if (!whole && !fetch(shardIndexName)) {
            throw Error(pickledWeightsAdvice(model_.name));
        }
        require("config.json");
        for (const std::string_view file : tokenizerFileNames()) {
            fetch(std::string(file));
        }
        if (!cache_.hasTokenizer(commit_)) {
            throw Error(model_.name + " has no tokenizer: no tokenizer.json, vocabulary or sentencepiece model.");
        }
        // The weights come last, so that a snapshot that has them has all the rest.
        const fs::path folder = cache_.snapshot(commit_);
        if (vet) {
            vet(folder);
        }
        for (const std::string& file : whole ? std::vector{wholeWeightsName} : shardNames(folder)) {
            require(file);
        }
        if (model_.revision.empty()) {
            cache_.setMainCommit(commit_);
        }
        return folder;
    }

private:
    [[nodiscard]] std::string urlOf(const std::string& file) const {
        return fmt::format("{}/{}/resolve/{}/{}", hub::endpoint(), model_.name, commit_.empty() ? "main" : commit_,
                           file);
    }

    /// The file's checksum, if the hub has the file. The first answer pins the commit for all later requests.
    std::optional<std::string> lookUp(const std::string& file) {
        // The hub states the checksum when it redirects to its storage, whose own ETag is something else.
        const http::Request head{
            .url = urlOf(file), .title = model_.name, .token = token_, .finalHeader = "x-linked-etag"};
        const http::Response response = http::send(head, task_);
        if (response.status == 404) {
            return std::nullopt;
        }
        if (response.status == 401 || response.status == 403) {
            throw Error(fmt::format(
                "The hub refuses access to {}. Check the name; for a private or gated model, set HF_TOKEN to a token "
                "that may read it.",
                model_.name));
        }
        std::string tag = response.header(head.finalHeader);
        if (tag.empty()) {
            http::requireSuccess(head, response);
            tag = response.header("etag");
        }
        std::erase_if(tag, [](char letter) { return letter == '"' || letter == 'W' || letter == '/'; });
        if (commit_.empty()) {
            commit_ = response.header("x-repo-commit");
        }
        if (!hub::isCommit(commit_) || !(hub::isHex(tag, sha256Digits) || hub::isCommit(tag))) {
            throw Error(
                fmt::format("The hub gives no commit or no checksum for {} of {}. Check HF_ENDPOINT and any proxy.",
                            file, model_.name));
        }
        return tag;
    }

    /// False if the hub has no such file.
    bool fetch(const std::string& file) {
        if (fs::exists(cache_.snapshot(commit_) / file)) {
            return true;
        }
        const std::optional<std::string> checksum = lookUp(file);
        if (!checksum) {
            cache_.markAbsent(commit_, file);
            return false;
        }
        Download request{.url = urlOf(file),
                         .target = cache_.blob(*checksum),
                         .title = file + " of " + model_.name,
                         .token = token_,
                         .lock = cache_.lock(*checksum)};
        (checksum->size() == sha256Digits ? request.sha256 : request.gitBlobId) = *checksum;
        download(request, task_);
        cache_.link(commit_, file, *checksum);
        return true;
    }

    void require(const std::string& file) {
        if (!fetch(file)) {
            throw Error(fmt::format("{} is incomplete on the hub: it lacks {}.", model_.name, file));
        }
    }

    static constexpr std::size_t sha256Digits = 64;

    const HubModel& model_;
    const Task& task_;
    hub::ModelCache cache_;
    std::string commit_;
    std::string token_ = hub::token();
};

bool isHubNamePart(const std::string& part) {
    constexpr std::size_t maxLength = 96;
    return isPlainName(part) && part.size() <= maxLength && part.front() != '-' && part.back() != '-' &&
           part.back() != '.' && part.find("--") == std::string::npos && part.find("..") == std::string::npos;
}

}  // namespace

bool isHubName(const std::string& name) {
    const std::size_t slash = name.find('/');
    return isHubNamePart(name.substr(0, slash)) && !name.ends_with(".git") &&
           (slash == std::string::npos || isHubNamePart(name.substr(slash + 1)));
}

std::optional<fs::path> cachedSnapshot(const HubModel& model) {
    if (!isHubName(model.name)) {
        return std::nullopt;
    }
    const hub::ModelCache cache(model.name);
    const std::string commit = model.revision.empty() ? cache.mainCommit() : model.revision;
    return hub::isCommit(commit) && cache.complete(commit) ? std::optional(cache.snapshot(commit)) : std::nullopt;
}

fs::path fetchSnapshot(const HubModel& model, const Task& task, const VetSnapshot& vet) try {
    if (!isHubName(model.name)) {
        throw Error(
            fmt::format("\"{}\" is not the name of a model on the hub, which looks like owner/model.", model.name));
    }
    if (!model.revision.empty() && !hub::isCommit(model.revision)) {
        throw Error(
            fmt::format("The revision \"{}\" of {} is not a commit of 40 hex digits.", model.revision, model.name));
    }
    if (const auto cached = cachedSnapshot(model)) {
        return *cached;
    }
    if (hub::offline()) {
        throw http::ConnectionError(
            fmt::format("{} is not complete in {}, and HF_HUB_OFFLINE forbids downloads. Unset it, then try again.",
                        model.name, hub::cacheFolder().string()));
    }
    return SnapshotFetcher(model, task).run(vet);
} catch (const http::ConnectionError&) {
    // A model that was fetched by its commit has no `main`, but must still open by name without a network.
    const auto other = model.revision.empty() ? hub::ModelCache(model.name).newestCompleteSnapshot() : std::nullopt;
    if (!other) {
        throw;
    }
    return *other;
} catch (const fs::filesystem_error& error) {
    throw Error(fmt::format("Cannot use {}: {}. HF_HOME chooses another cache.", error.path1().string(),
                            error.code().message()));
}

}  // namespace li4
