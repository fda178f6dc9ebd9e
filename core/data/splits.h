#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/data/row_links.h"

namespace li4 {

/// A side for each row, as an index into `shares`, which sum to 1. A claim and its translations always stay on one
/// side, and so do claims that share a passage, unless the shares cannot be met that way.
std::vector<int> chooseSides(const RowLinks& links, std::span<const double> shares, std::uint64_t seed);

struct HeldOut {
    std::vector<Example> kept;
    std::vector<Example> held;
    Overlap overlap;  ///< Of the held rows.
};

/// Holds out about `share` of the rows, in their order: at least one claim, unless there is only one.
HeldOut holdOut(std::vector<Example> examples, double share, std::uint64_t seed);

}  // namespace li4
