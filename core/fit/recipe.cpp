#include "core/fit/recipe.h"

#include <cmath>
#include <numbers>

namespace li4 {

double Recipe::rateFactor(std::int64_t step, std::int64_t steps) const {
    const auto now = static_cast<double>(step);
    const double warmup = std::ceil(warmupShare * static_cast<double>(steps));
    if (now < warmup) {
        return (now + 1) / warmup;
    }
    return (1 + std::cos(std::numbers::pi * (now - warmup) / (static_cast<double>(steps) - warmup))) / 2;
}

std::int64_t microBatchTokens(std::int64_t width, bool cuda) {
    // A CPU that runs out of memory may kill the process without warning, so it starts low. It loses no speed by that.
    return (cuda ? 16384 : 768) * std::int64_t{1024} / width;
}

}  // namespace li4
