#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <utility>

#include "base/error.h"

namespace li4 {

struct Progress {
    enum class Unit { Items, Bytes };

    std::string stage;
    std::int64_t done = 0;
    std::int64_t total = 0;  ///< 0 when unknown.
    Unit unit = Unit::Items;

    /// Such as "Downloading the model: 120 of 370 MB".
    [[nodiscard]] std::string text() const;
};

/// What a long call knows of its caller: where progress goes, and whether to stop.
class Task {
public:
    /// Runs on the working thread. It may block, which is how training pauses and makes way for a check.
    using Observer = std::function<void(const Progress&)>;

    Task() = default;
    Task(std::stop_token stop, Observer observer) : stop_(std::move(stop)), observer_(std::move(observer)) {}

    /// Call between steps of the work. Throws Cancelled once a stop is requested.
    void report(const Progress& progress) const {
        if (observer_) {
            observer_(progress);
        }
        throwIfCancelled();
    }

    void throwIfCancelled() const {
        if (cancelled()) {
            throw Cancelled();
        }
    }

    [[nodiscard]] bool cancelled() const { return stop_.stop_requested(); }

private:
    std::stop_token stop_;
    Observer observer_;
};

}  // namespace li4
