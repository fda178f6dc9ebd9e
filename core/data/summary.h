#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/data/row_links.h"
#include "core/workspace/data_store.h"

namespace li4 {

/// In characters, which unlike words can be counted alike in every script.
struct Lengths {
    std::map<int, std::int64_t> rowsByLength;

    /// The length that `share` of the rows do not exceed; 0 without rows.
    [[nodiscard]] int quantile(double share) const;
};

struct SplitOverlap : Overlap {
    std::string name;  ///< Empty for the rows that have no split.

    /// Such as "dev: 120 rows; 0 share a claim and 4 a passage with another split".
    [[nodiscard]] std::string text() const;
};

struct DataSummary {
    std::int64_t rows = 0;
    std::array<std::int64_t, allLabels.size()> labels{};
    std::int64_t unlabelled = 0;
    std::int64_t withoutEvidence = 0;
    Lengths claimLengths;
    Lengths evidenceLengths;
    /// Rows, as in Repeats.
    std::int64_t duplicates = 0;
    std::int64_t extraCopies = 0;
    std::int64_t conflicts = 0;
    std::vector<SplitOverlap> splits;
    std::vector<std::string> languages;

    [[nodiscard]] std::string repeatsText() const;
};

DataSummary summarise(const ExampleSource& rows);

struct SplitRequest {
    double dev = 0.1;
    double test = 0.1;
    int seed = 1;
};

/// Gives every row the split train, dev or test, as chooseSides() does, in one change that can be undone.
std::vector<SplitOverlap> splitData(const Workspace& workspace, const DataSet& set, const SplitRequest& request,
                                    const Task& task);

}  // namespace li4
