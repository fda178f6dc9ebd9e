#pragma once

#include <array>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

#include "core/jobs/job.h"
#include "core/jobs/thread_load.h"

namespace li4 {

/// One long-lived thread per lane, as LibTorch keeps state and memory per thread. Any thread may call it.
///
/// A training job makes way in Task::report() while an interactive job computes. It goes on while that job only
/// waits, since what it waits for may be a lock that the training job holds.
class Jobs {
public:
    Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs() { shutDown(); }

    JobId submit(Lane lane, Job job);

    /// These three ignore a job that has ended.
    void cancel(JobId id);
    /// Puts a waiting job at `position` among the waiting jobs of its lane; 0 is next.
    void move(JobId id, std::size_t position);
    /// Holds a training job at its next report. A download is finished first, as its server would not wait.
    void setPaused(JobId id, bool paused);

    /// Lane by lane, the running job and then the waiting ones.
    [[nodiscard]] std::vector<JobStatus> list() const;

    /// Cancels every job and waits for the running ones, which may save first. Later jobs end as cancelled.
    void shutDown();

private:
    struct Entry {
        JobId id = 0;
        Job job;
        std::stop_source stop;
        bool started = false;
        bool paused = false;
        std::chrono::steady_clock::time_point startedAt;  ///< Moved forward by the time that the job was held.
        Progress progress;
        TimeLeft timeLeft;

        [[nodiscard]] JobStatus::State state() const;
    };
    using Queue = std::list<Entry>;

    void serve(Lane lane);
    void observe(Lane lane, Entry& entry, const Progress& progress);
    Queue& queueOf(Lane lane) { return queues_.at(static_cast<std::size_t>(lane)); }

    static constexpr std::array lanes{Lane::Training, Lane::Interactive, Lane::Files};

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::array<Queue, lanes.size()> queues_;     ///< A running job stays at the front of its queue.
    std::optional<ThreadLoad> interactiveLoad_;  ///< Set while an interactive job runs.
    JobId lastId_ = 0;
    bool closed_ = false;
    std::vector<std::jthread> workers_;
};

}  // namespace li4
