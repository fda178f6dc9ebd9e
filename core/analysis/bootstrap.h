#pragma once

#include <span>

namespace li4 {

/// The rows that share one claim. They are right or wrong together more often than others, so they are drawn together.
struct ClaimTally {
    double rows = 0;
    double right = 0;
};

struct Interval {
    double low = 0;
    double high = 0;
};

/// The 95% interval of accuracy, from 2,000 seeded resamplings of the claims.
Interval accuracyInterval(std::span<const ClaimTally> claims);

}  // namespace li4
