#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "base/task.h"

namespace li4 {

using Seconds = std::chrono::duration<double>;

/// Estimates the rest of a count from its pace so far. Another total, or a count that falls, starts afresh.
class TimeLeft {
public:
    /// `worked` is the time that the job has run for, pauses left out.
    void observe(const Progress& progress, Seconds worked);

    /// None until the count has advanced for a second, or when its total is unknown.
    [[nodiscard]] std::optional<Seconds> estimate() const;

private:
    struct Mark {
        std::int64_t done = 0;
        Seconds worked{};
    };

    std::int64_t total_ = 0;
    Mark first_;
    Mark last_;
};

/// Such as "40 s left", "12 min left" or "2 h 5 min left".
std::string timeLeftText(Seconds left);

}  // namespace li4
