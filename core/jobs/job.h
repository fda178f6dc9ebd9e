#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/task.h"
#include "core/jobs/time_left.h"

namespace li4 {

/// A worker thread with its queue.
enum class Lane { Training, Interactive, Files };

/// Never 0, which callers may use for "none".
using JobId = std::uint64_t;

struct JobOutcome {
    enum class Kind { Done, Cancelled, Failed };

    Kind kind = Kind::Done;
    std::string message;  ///< Why it failed.
};

struct Job {
    std::string title;
    std::function<void(const Task&)> work;
    /// Called once: on the worker, or by whoever cancels the job before it starts. Must not throw.
    std::function<void(const JobOutcome&)> ended;
};

struct JobStatus {
    enum class State { Waiting, Running, Paused, Stopping };

    JobId id = 0;
    Lane lane = Lane::Interactive;
    std::string title;
    State state = State::Waiting;
    Progress progress;
    std::optional<Seconds> timeLeft;
};

}  // namespace li4
