#include "core/data/reference.h"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "datasets/layouts.h"
#include "datasets/text.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

std::optional<DataSet> findVersion(const DataStore& store, const std::string& name) {
    const std::size_t at = name.rfind('@');
    const bool numbered = at != std::string::npos && name.find_first_not_of("0123456789", at + 1) == std::string::npos;
    std::optional<DataSet> set = numbered ? store.find(name.substr(0, at)) : std::nullopt;
    if (set) {
        const int latest = std::exchange(set->version, 0);
        std::from_chars(name.data() + at + 1, name.data() + name.size(), set->version);
        if (set->version < 1 || set->version > latest) {
            throw Error(fmt::format("{} has the versions 1 to {}.", inQuotes(set->name), latest));
        }
    }
    return set;
}

std::optional<DataReference> find(const DataStore& store, const std::string& name, const std::string& split) {
    std::error_code unreadable;
    const fs::file_status status = fs::status(name, unreadable);
    if (!fs::is_regular_file(status)) {
        std::optional<DataSet> set = store.find(name);
        set = set ? set : findVersion(store, name);
        if (set) {
            return DataReference{set, {}, split};
        }
    }
    return fs::exists(status) ? std::optional(DataReference{{}, name, split}) : std::nullopt;
}

}  // namespace

DataReference resolveData(const Workspace& workspace, const std::string& reference) {
    const DataStore store(workspace);
    std::optional<DataReference> data = find(store, reference, "");
    if (const std::size_t colon = reference.rfind(':'); !data && colon != std::string::npos) {
        data = find(store, reference.substr(0, colon), splitName(reference.substr(colon + 1)));
    }
    if (!data) {
        throw Error(fmt::format("There is no file {}, and no data set of that name in the workspace.", reference));
    }
    return *data;
}

ReadReport readReferencedFile(const DataReference& data, ReadOptions options, const ExampleSink& sink,
                              const Task& task) {
    const bool ofSciFact = data.split == "marked" || data.split == "whole";
    options.marked = options.marked || data.split == "marked";
    std::set<std::string> others;
    std::int64_t kept = 0;
    const auto keep = [&](Example example) {
        if (data.split.empty() || ofSciFact || example.split == data.split) {
            ++kept;
            sink(std::move(example));
        } else {
            others.insert(example.split);
        }
    };
    ReadReport report = readExamples(data.file, options, keep, task);
    if (options.marked && report.layout != sciFactLayout) {
        throw Error(data.file.string() + " has no marked sentences: only SciFact's claims do.");
    }
    if (kept == 0) {
        throwNoSuchSplit(data.file, data.split, {others.begin(), others.end()});
    }
    report.rows = kept;
    return report;
}

std::string fileTitle(const fs::path& path) {
    return (fs::absolute(path) / "").lexically_normal().parent_path().filename();
}

void throwNoSuchSplit(const std::string& data, const std::string& split, const std::vector<std::string>& splits) {
    std::string names;
    for (const std::string& name : splits) {
        names += name.empty() ? "" : (names.empty() ? "" : ", ") + inQuotes(name);
    }
    throw Error(fmt::format("{} has no split {}. {}", data, inQuotes(split),
                            names.empty() ? "It has no splits." : "It has " + names + "."));
}

}  // namespace li4
