#include "core/jobs/time_left.h"

#include <algorithm>
#include <cmath>

namespace li4 {

void TimeLeft::observe(const Progress& progress, Seconds worked) {
    if (progress.total != total_ || progress.done < last_.done) {
        total_ = progress.total;
        first_ = {progress.done, worked};
    }
    last_ = {progress.done, worked};
}

std::optional<Seconds> TimeLeft::estimate() const {
    const Seconds spent = last_.worked - first_.worked;
    if (last_.done > total_ || last_.done == first_.done || spent < Seconds(1)) {
        return std::nullopt;
    }
    return spent * static_cast<double>(total_ - last_.done) / static_cast<double>(last_.done - first_.done);
}

std::string timeLeftText(Seconds left) {
    const long long seconds = std::max(1LL, std::llround(left.count()));
    const long long minutes = (seconds + 30) / 60;
    if (seconds < 90) {
        return std::to_string(seconds) + " s left";
    }
    const std::string hours = minutes < 60 ? "" : std::to_string(minutes / 60) + " h ";
    return hours + std::to_string(minutes % 60) + " min left";
}

}  // namespace li4
