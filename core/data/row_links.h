#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/workspace/data_rows.h"

namespace li4 {

/// A hash of some text, and the index of a row that holds the text.
using TextUse = std::pair<std::uint64_t, std::uint32_t>;

/// Calls `visit` with the uses of each text, in the order of their rows.
void forEachText(std::vector<TextUse> uses, const std::function<void(std::span<const TextUse>)>& visit);

/// What the rows of one side have in common with any other side.
struct Overlap {
    std::int64_t rows = 0;
    std::int64_t sharingClaim = 0;
    std::int64_t sharingPassage = 0;
};

/// Indexes of rows, with those that have the same claim and evidence next to each other.
struct Repeats {
    std::vector<std::uint32_t> duplicates;   ///< Another row has the same claim and evidence.
    std::vector<std::uint32_t> extraCopies;  ///< An earlier row has those and the same label, so they can go.
    std::vector<std::uint32_t> conflicts;    ///< The rows with that claim and evidence have different labels.
};

/// Which rows share a text, whatever its letter case, spacing and Unicode form. Keeps no text.
struct RowLinks {
    std::vector<TextUse> claims;
    std::vector<TextUse> passages;
    std::vector<TextUse> pairs;  ///< A claim with all of its evidence.
    std::vector<TextUse> groups;
    std::vector<std::optional<Label>> labels;

    void add(const Example& example);
    [[nodiscard]] std::uint32_t rows() const { return static_cast<std::uint32_t>(labels.size()); }

    /// For each side, given each row's.
    [[nodiscard]] std::vector<Overlap> overlap(std::span<const int> sides, std::size_t sideCount) const;
    [[nodiscard]] Repeats repeats() const;
};

/// The links of a data set's rows, and the number of each.
std::pair<RowLinks, std::vector<RowNumber>> linkRows(const DataRows& rows, const Task& task);

}  // namespace li4
