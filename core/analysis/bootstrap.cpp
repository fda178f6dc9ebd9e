#include "core/analysis/bootstrap.h"

#include <algorithm>
#include <random>
#include <vector>

namespace li4 {

Interval accuracyInterval(std::span<const ClaimTally> claims) {
    if (claims.empty()) {
        return {};
    }
    constexpr std::size_t samples = 2000;
    std::mt19937_64 random(1);
    std::uniform_int_distribution<std::size_t> anyClaim(0, claims.size() - 1);
    std::vector<double> accuracies(samples);
    for (double& accuracy : accuracies) {
        ClaimTally sum;
        for (std::size_t draw = 0; draw < claims.size(); ++draw) {
            const ClaimTally& claim = claims[anyClaim(random)];
            sum.rows += claim.rows;
            sum.right += claim.right;
        }
        accuracy = sum.right / sum.rows;
    }
    std::ranges::sort(accuracies);
    constexpr std::size_t tail = samples / 40;
    return {accuracies[tail], accuracies[samples - 1 - tail]};
}

}  // namespace li4
