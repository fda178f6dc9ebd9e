#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "datasets/example.h"

namespace li4 {

/// What the rows of one side have in common with any other side.
struct Overlap {
    std::int64_t rows = 0;
    std::int64_t sharingClaim = 0;
    std::int64_t sharingPassage = 0;
};

/// Which rows share a claim, a passage or a translation group, whatever their letter case and spacing. Keeps no text.
class RowLinks {
public:
    void add(const Example& example);

    /// A side for each row, as an index into `shares`, which sum to 1. A claim and its translations always stay on one
    /// side, and so do claims that share a passage, unless the shares cannot be met that way.
    [[nodiscard]] std::vector<int> split(std::span<const double> shares, std::uint64_t seed) const;

    /// For each side, given each row's.
    [[nodiscard]] std::vector<Overlap> overlap(std::span<const int> sides, std::size_t sideCount) const;

    /// A hash of some text, and a row that holds the text.
    using Use = std::pair<std::uint64_t, std::uint32_t>;

private:
    std::uint32_t rows_ = 0;
    std::vector<Use> claims_;
    std::vector<Use> groups_;
    std::vector<Use> passages_;
};

/// Alike for texts that differ only in letter case, spacing or Unicode form.
std::uint64_t textHash(std::string_view text);

struct HeldOut {
    std::vector<Example> kept;
    std::vector<Example> held;
    Overlap overlap;  ///< Of the held rows.
};

/// Holds out about `share` of the rows, in their order: at least one claim, unless there is only one.
HeldOut holdOut(std::vector<Example> examples, double share, std::uint64_t seed);

}  // namespace li4
