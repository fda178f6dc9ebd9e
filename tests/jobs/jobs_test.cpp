#include "core/jobs/jobs.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <atomic>
#include <future>
#include <numeric>

namespace li4 {
namespace {

using namespace std::chrono_literals;
using Kind = JobOutcome::Kind;

template <typename Condition>
bool eventually(Condition condition) {
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    while (!condition() && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(100us);
    }
    return condition();
}

struct Submitted {
    JobId id;
    std::future<JobOutcome> future;

    JobOutcome outcome() {
        return future.wait_for(20s) == std::future_status::ready ? future.get() : JobOutcome{Kind::Failed, "timeout"};
    }
};

Submitted submit(Jobs& jobs, Lane lane, std::function<void(const Task&)> work) {
    const auto promise = std::make_shared<std::promise<JobOutcome>>();
    auto future = promise->get_future();
    return {jobs.submit(lane, {"Job", std::move(work), [promise](const auto& end) { promise->set_value(end); }}),
            std::move(future)};
}

/// Starts a job that counts its steps until it is cancelled.
Submitted startCounting(Jobs& jobs, Lane lane, std::atomic<int>& steps) {
    Submitted job = submit(jobs, lane, [&](const Task& task) {
        while (true) {
            task.report({"Counting", ++steps});
            std::this_thread::sleep_for(100us);
        }
    });
    EXPECT_TRUE(eventually([&] { return steps > 0; }));
    return job;
}

TEST(Jobs, EndAsDoneOrFailedAndTheLaneGoesOn) {
    Jobs jobs;
    const JobOutcome failed = submit(jobs, Lane::Files, [](const Task&) { throw Error("No such file."); }).outcome();
    EXPECT_EQ(failed.kind, Kind::Failed);
    EXPECT_EQ(failed.message, "No such file.");
    EXPECT_EQ(submit(jobs, Lane::Files, [](const Task&) {}).outcome().kind, Kind::Done);
    EXPECT_TRUE(jobs.list().empty());
}

TEST(Jobs, CancelEndsRunningAndWaitingJobs) {
    std::atomic<int> steps = 0;
    Jobs jobs;
    Submitted running = startCounting(jobs, Lane::Files, steps);
    Submitted waiting = submit(jobs, Lane::Files, [](const Task&) { ADD_FAILURE() << "It ran."; });
    EXPECT_EQ(jobs.list().at(1).state, JobStatus::State::Waiting);
    jobs.cancel(waiting.id);
    EXPECT_EQ(waiting.outcome().kind, Kind::Cancelled);
    jobs.cancel(running.id);
    EXPECT_EQ(running.outcome().kind, Kind::Cancelled);
}

TEST(Jobs, WaitingJobsRunInTheOrderThatTheyWereMovedTo) {
    EXPECT_TRUE(rc::check([] {
        std::vector<int> expected(*rc::gen::inRange(1, 6));
        std::iota(expected.begin(), expected.end(), 0);
        std::atomic<int> steps = 0;
        std::vector<int> ran;
        Jobs jobs;
        const JobId first = startCounting(jobs, Lane::Training, steps).id;
        std::vector<Submitted> waiting;
        waiting.reserve(expected.size());
        for (const int number : expected) {
            waiting.push_back(submit(jobs, Lane::Training, [&ran, number](const Task&) { ran.push_back(number); }));
        }
        for (int move = 0; move < 3; ++move) {
            const int number = *rc::gen::elementOf(expected);
            const int position = *rc::gen::inRange(0, 8);
            jobs.move(waiting.at(number).id, position);
            jobs.move(first, position);
            std::erase(expected, number);
            expected.insert(std::ranges::next(expected.begin(), position, expected.end()), number);
        }
        jobs.cancel(first);
        std::ranges::for_each(waiting, &Submitted::outcome);
        RC_ASSERT(ran == expected);
    }));
}

TEST(Jobs, PausedTrainingHoldsContinuesAndCanBeCancelled) {
    std::atomic<int> steps = 0;
    Jobs jobs;
    Submitted training = startCounting(jobs, Lane::Training, steps);
    jobs.setPaused(training.id, true);
    const int before = steps;
    std::this_thread::sleep_for(50ms);
    EXPECT_LE(steps, before + 1);
    EXPECT_EQ(jobs.list().front().state, JobStatus::State::Paused);
    jobs.setPaused(training.id, false);
    EXPECT_TRUE(eventually([&] { return steps > before + 5; }));
    jobs.setPaused(training.id, true);
    jobs.cancel(training.id);
    EXPECT_EQ(training.outcome().kind, Kind::Cancelled);
}

TEST(Jobs, TrainingMakesWayWhileAnInteractiveJobComputes) {
    std::atomic<int> steps = 0;
    Jobs jobs;
    startCounting(jobs, Lane::Training, steps);
    int meanwhile = 0;
    const auto compute = [&](const Task&) {
        const int before = steps;
        const auto end = std::chrono::steady_clock::now() + 3 * ThreadLoad::interval;
        while (std::chrono::steady_clock::now() < end) {
            meanwhile = steps - before;
        }
    };
    EXPECT_EQ(submit(jobs, Lane::Interactive, compute).outcome().kind, Kind::Done);
    EXPECT_LE(meanwhile, 1);
    const int after = steps;
    EXPECT_TRUE(eventually([&] { return steps > after + 5; }));
}

TEST(Jobs, TrainingGoesOnWhileAnInteractiveJobWaitsForItsLock) {
    std::mutex model;
    std::atomic<bool> held = false;
    std::atomic<bool> wanted = false;
    Jobs jobs;
    submit(jobs, Lane::Training, [&](const Task& task) {
        const std::scoped_lock lock(model);
        held = true;
        EXPECT_TRUE(eventually([&] { return wanted.load(); }));
        for (int step = 0; step < 10'000; ++step) {
            task.report({"Loading", step});
        }
    });
    ASSERT_TRUE(eventually([&] { return held.load(); }));
    const auto useModel = [&](const Task&) {
        wanted = true;
        const std::scoped_lock lock(model);
    };
    EXPECT_EQ(submit(jobs, Lane::Interactive, useModel).outcome().kind, Kind::Done);
}

TEST(Jobs, ShuttingDownLetsAJobSaveAndCancelsTheRest) {
    std::atomic<bool> started = false;
    bool saved = false;
    Jobs jobs;
    submit(jobs, Lane::Training, [&](const Task& task) {
        started = true;
        saved = eventually([&] { return task.cancelled(); });
    });
    Submitted waiting = submit(jobs, Lane::Training, [](const Task&) {});
    ASSERT_TRUE(eventually([&] { return started.load(); }));
    jobs.shutDown();
    EXPECT_TRUE(saved);
    EXPECT_EQ(waiting.outcome().kind, Kind::Cancelled);
    EXPECT_EQ(submit(jobs, Lane::Files, [](const Task&) {}).outcome().kind, Kind::Cancelled);
}

TEST(TimeLeft, FollowsThePaceOfTheCurrentCount) {
    TimeLeft left;
    left.observe({"Downloading", 500, 1000}, 3s);
    EXPECT_FALSE(left.estimate());
    left.observe({"Downloading", 600, 1000}, 5s);
    EXPECT_EQ(left.estimate(), 8s);
    left.observe({"Fitting", 0, 10}, 20s);
    EXPECT_FALSE(left.estimate());
    left.observe({"Fitting", 4, 10}, 40s);
    EXPECT_EQ(left.estimate(), 30s);
    left.observe({"Saving", 1}, 41s);
    left.observe({"Saving", 2}, 45s);
    EXPECT_FALSE(left.estimate());
}

TEST(TimeLeft, ReadsInTheUnitThatSuitsIt) {
    EXPECT_EQ(timeLeftText(0s), "1 s left");
    EXPECT_EQ(timeLeftText(89s), "89 s left");
    EXPECT_EQ(timeLeftText(700s), "12 min left");
    EXPECT_EQ(timeLeftText(7500s), "2 h 5 min left");
}

}  // namespace
}  // namespace li4
