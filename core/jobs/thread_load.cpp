#include "core/jobs/thread_load.h"

#include <pthread.h>

namespace li4 {

ThreadLoad::ThreadLoad() {
    pthread_getcpuclockid(pthread_self(), &clock_);
    used_ = cpuTime();
}

bool ThreadLoad::computing() {
    // Polling for a lock takes far less of a core than this, and computing on a crowded machine takes more.
    constexpr int leastPercent = 3;
    const auto now = std::chrono::steady_clock::now();
    if (now - sampledAt_ >= interval) {
        const auto used = cpuTime();
        computing_ = (used - used_) * 100 > (now - sampledAt_) * leastPercent;
        used_ = used;
        sampledAt_ = now;
    }
    return computing_;
}

std::chrono::nanoseconds ThreadLoad::cpuTime() const {
    timespec time{};
    clock_gettime(clock_, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace li4
