#include "core/data/summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/data/splits.h"
#include "core/workspace/data_editor.h"
#include "core/workspace/data_rows.h"
#include "datasets/text.h"

namespace li4 {

namespace {

std::vector<SplitOverlap> overlapByName(const RowLinks& links, std::span<const int> sides,
                                        const std::vector<std::string>& names) {
    std::vector<SplitOverlap> named;
    for (std::size_t side = 0; const Overlap& overlap : links.overlap(sides, names.size())) {
        named.push_back({overlap, names[side++]});
    }
    std::erase_if(named, [](const SplitOverlap& split) { return split.rows == 0; });
    std::ranges::sort(named, splitBefore, &SplitOverlap::name);
    return named;
}

}  // namespace

int Lengths::quantile(double share) const {
    std::int64_t rows = 0;
    for (const auto& each : rowsByLength) {
        rows += each.second;
    }
    std::int64_t seen = 0;
    for (const auto& [length, count] : rowsByLength) {
        if (seen += count; static_cast<double>(seen) >= share * static_cast<double>(rows)) {
            return length;
        }
    }
    return 0;
}

std::string SplitOverlap::text() const {
    const std::string size = (name.empty() ? "no split" : name) + ": " + counted(rows, "row");
    if (sharingClaim + sharingPassage == 0) {
        return size + ", no overlap";
    }
    return fmt::format("{}; {} share a claim and {} a passage with another split", size, sharingClaim, sharingPassage);
}

std::string DataSummary::repeatsText() const {
    if (duplicates == 0) {
        return "No two rows have the same claim and evidence.";
    }
    return fmt::format("{} have the claim and evidence of another. Extra copies: {}. With conflicting labels: {}.",
                       counted(duplicates, "row"), extraCopies, conflicts);
}

DataSummary summarise(const ExampleSource& rows) {
    DataSummary summary;
    RowLinks links;
    std::vector<int> sides;
    std::vector<std::string> splits;
    std::map<std::string, int> sideOf;
    std::set<std::string> languages;
    rows([&](const Example& example) {
        ++summary.rows;
        ++(example.label ? summary.labels.at(indexOf(*example.label)) : summary.unlabelled);
        summary.withoutEvidence += example.passages.empty() ? 1 : 0;
        ++summary.claimLengths.rowsByLength[characterCount(example.claim)];
        ++summary.evidenceLengths.rowsByLength[characterCount(example.evidence())];
        links.add(example);
        const auto [side, isNew] = sideOf.try_emplace(example.split, splits.size());
        if (isNew) {
            splits.push_back(example.split);
        }
        sides.push_back(side->second);
        languages.insert(example.language);
    });
    const Repeats repeats = links.repeats();
    summary.duplicates = std::ssize(repeats.duplicates);
    summary.extraCopies = std::ssize(repeats.extraCopies);
    summary.conflicts = std::ssize(repeats.conflicts);
    if (sideOf.size() > sideOf.count("")) {
        summary.splits = overlapByName(links, sides, splits);
    }
    languages.erase("");
    summary.languages.assign(languages.begin(), languages.end());
    return summary;
}

std::vector<SplitOverlap> splitData(const Workspace& workspace, const DataSet& set, const SplitRequest& request,
                                    const Task& task) {
    if (const bool valid = request.dev >= 0 && request.test >= 0 && request.dev + request.test < 1; !valid) {
        throw UsageError("The dev and test shares are fractions, such as 0.1, that leave some rows for training.");
    }
    const auto [links, numbers] = linkRows(DataRows(workspace, set), task);
    const std::vector<std::string> names{"train", "dev", "test"};
    const std::vector<int> sides =
        chooseSides(links, std::array{1 - request.dev - request.test, request.dev, request.test}, request.seed);
    task.throwIfCancelled();
    DataEditor(workspace, set)
        .setSplits(
            numbers, [&](std::size_t row) { return names[sides[row]]; },
            fmt::format("Split off {:g}% dev and {:g}% test with seed {}", 100 * request.dev, 100 * request.test,
                        request.seed));
    return overlapByName(links, sides, names);
}

}  // namespace li4
