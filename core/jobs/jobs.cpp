#include "core/jobs/jobs.h"

#include <algorithm>

namespace li4 {

namespace {

using Clock = std::chrono::steady_clock;
using Kind = JobOutcome::Kind;

JobOutcome attempt(const Job& job, const Task& task) {
    try {
        job.work(task);
        return {};
    } catch (const Cancelled&) {
        return {Kind::Cancelled};
    } catch (const std::bad_alloc&) {
        return {Kind::Failed, "There is not enough memory. Close other programs, or use a smaller model."};
    } catch (const std::exception& error) {
        return {Kind::Failed, error.what()};
    }
}

void announce(const Job& job, const JobOutcome& outcome) {
    if (job.ended) {
        job.ended(outcome);
    }
}

}  // namespace

JobStatus::State Jobs::Entry::state() const {
    if (!started) {
        return JobStatus::State::Waiting;
    }
    if (stop.stop_requested()) {
        return JobStatus::State::Stopping;
    }
    return paused ? JobStatus::State::Paused : JobStatus::State::Running;
}

Jobs::Jobs() {
    for (const Lane lane : lanes) {
        workers_.emplace_back([this, lane] { serve(lane); });
    }
}

JobId Jobs::submit(Lane lane, Job job) {
    std::unique_lock lock(mutex_);
    const JobId id = ++lastId_;
    if (closed_) {
        lock.unlock();
        announce(job, {Kind::Cancelled});
    } else {
        queueOf(lane).push_back({.id = id, .job = std::move(job)});
        changed_.notify_all();
    }
    return id;
}

void Jobs::cancel(JobId id) {
    Queue neverStarted;
    {
        const std::scoped_lock lock(mutex_);
        for (Queue& queue : queues_) {
            if (const auto entry = std::ranges::find(queue, id, &Entry::id); entry != queue.end()) {
                entry->stop.request_stop();
                if (!entry->started) {
                    neverStarted.splice(neverStarted.end(), queue, entry);
                }
            }
        }
        changed_.notify_all();
    }
    for (const Entry& entry : neverStarted) {
        announce(entry.job, {Kind::Cancelled});
    }
}

void Jobs::move(JobId id, std::size_t position) {
    const std::scoped_lock lock(mutex_);
    for (Queue& queue : queues_) {
        if (const auto entry = std::ranges::find(queue, id, &Entry::id); entry != queue.end() && !entry->started) {
            Queue moved;
            moved.splice(moved.end(), queue, entry);
            const auto firstWaiting = std::ranges::find(queue, false, &Entry::started);
            const auto steps = static_cast<std::ptrdiff_t>(std::min(position, queue.size()));
            queue.splice(std::ranges::next(firstWaiting, steps, queue.end()), moved);
        }
    }
}

void Jobs::setPaused(JobId id, bool paused) {
    const std::scoped_lock lock(mutex_);
    Queue& queue = queueOf(Lane::Training);
    if (const auto entry = std::ranges::find(queue, id, &Entry::id); entry != queue.end()) {
        entry->paused = paused;
        changed_.notify_all();
    }
}

std::vector<JobStatus> Jobs::list() const {
    const std::scoped_lock lock(mutex_);
    std::vector<JobStatus> statuses;
    for (const Lane lane : lanes) {
        for (const Entry& entry : queues_.at(static_cast<std::size_t>(lane))) {
            statuses.push_back(
                {entry.id, lane, entry.job.title, entry.state(), entry.progress, entry.timeLeft.estimate()});
        }
    }
    return statuses;
}

void Jobs::shutDown() {
    std::vector<std::jthread> joinedOnReturn;
    {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
        joinedOnReturn.swap(workers_);
        changed_.notify_all();
    }
    for (const JobStatus& status : list()) {
        cancel(status.id);
    }
}

void Jobs::serve(Lane lane) {
    Queue& queue = queueOf(lane);
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || !queue.empty(); });
        if (closed_) {
            return;
        }
        Entry& entry = queue.front();
        entry.started = true;
        entry.startedAt = Clock::now();
        if (lane == Lane::Interactive) {
            interactiveLoad_.emplace();
        }
        lock.unlock();

        const Task task(entry.stop.get_token(), [&](const Progress& progress) { observe(lane, entry, progress); });
        const JobOutcome outcome = attempt(entry.job, task);

        lock.lock();
        const Job job = std::move(entry.job);
        queue.pop_front();
        if (lane == Lane::Interactive) {
            interactiveLoad_.reset();
        }
        changed_.notify_all();
        lock.unlock();
        announce(job, outcome);
    }
}

void Jobs::observe(Lane lane, Entry& entry, const Progress& progress) {
    std::unique_lock lock(mutex_);
    const auto reportedAt = Clock::now();
    entry.progress = progress;
    entry.timeLeft.observe(progress, reportedAt - entry.startedAt);
    if (lane != Lane::Training || progress.unit == Progress::Unit::Bytes) {
        return;
    }
    while (!entry.stop.stop_requested() && (entry.paused || (interactiveLoad_ && interactiveLoad_->computing()))) {
        changed_.wait_for(lock, ThreadLoad::interval);
    }
    entry.startedAt += Clock::now() - reportedAt;
}

}  // namespace li4
