#pragma once

#include <chrono>
#include <ctime>

namespace li4 {

/// Tells a thread that computes from one that waits, by the CPU time that it uses.
class ThreadLoad {
public:
    /// How often the answer can change.
    static constexpr std::chrono::milliseconds interval{100};

    /// Watches the calling thread, which counts as computing for the first interval.
    ThreadLoad();

    /// May be asked from another thread, for as long as the watched one lives.
    bool computing();

private:
    [[nodiscard]] std::chrono::nanoseconds cpuTime() const;

    clockid_t clock_{};
    std::chrono::steady_clock::time_point sampledAt_ = std::chrono::steady_clock::now();
    std::chrono::nanoseconds used_{};
    bool computing_ = true;
};

}  // namespace li4
