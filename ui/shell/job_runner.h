#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <map>
#include <memory>
#include <type_traits>

#include "core/jobs/jobs.h"

namespace li4::ui {

template <typename Value>
struct DoneHandler {
    using Type = std::function<void(Value)>;
};

template <>
struct DoneHandler<void> {
    using Type = std::function<void()>;
};

/// Called on the GUI thread, and never after the receiver is gone. One of the first three ends the call.
template <typename Value>
struct Handlers {
    typename DoneHandler<Value>::Type done;
    std::function<void(const QString& message)> failed;
    std::function<void()> cancelled;
    std::function<void(const JobStatus&)> progress;  ///< Ten times a second, also while the job waits.
};

/// Hands an intermediate value from a job to its receiver, in order: `post([this, point] { draw(point); })`.
using Post = std::function<void(std::function<void()>)>;

/// Work is a function of `(const Task&)` or of `(const Task&, const Post&)`.
template <typename Work>
decltype(auto) callWork(Work& work, const Task& task, const Post& post) {
    if constexpr (std::is_invocable_v<Work&, const Task&>) {
        return work(task);
    } else {
        return work(task, post);
    }
}

template <typename Work>
using ValueOf = std::decay_t<decltype(callWork(std::declval<Work&>(), Task(), Post()))>;

/// Runs core calls on the worker threads and brings their results to the GUI thread, which alone may call it.
class JobRunner : public QObject {
    Q_OBJECT

public:
    JobRunner();

    /// `work` runs on another thread and may outlive `receiver`, so it must capture values and touch no widget.
    /// The job is cancelled if its receiver is destroyed.
    template <typename Work>
    JobId run(QObject* receiver, Lane lane, const QString& title, Work work, Handlers<ValueOf<Work>> handlers) {
        Call call{receiver, std::move(handlers.failed), std::move(handlers.cancelled), std::move(handlers.progress)};
        if constexpr (std::is_void_v<ValueOf<Work>>) {
            call.done = std::move(handlers.done);
            return submit(lane, title, std::move(call),
                          [work](const Task& task, const Post& post) mutable { callWork(work, task, post); });
        } else {
            const auto value = std::make_shared<std::optional<ValueOf<Work>>>();
            if (handlers.done) {
                call.done = [value, done = std::move(handlers.done)] { done(std::move(**value)); };
            }
            return submit(lane, title, std::move(call), [work, value](const Task& task, const Post& post) mutable {
                value->emplace(callWork(work, task, post));
            });
        }
    }

    /// Cancels a job and calls none of its handlers again.
    void drop(JobId id);
    /// True until a job's last handler is called, or it is dropped.
    [[nodiscard]] bool pending(JobId id) const { return calls_.contains(id); }
    [[nodiscard]] bool idle() const { return calls_.empty(); }

    /// To cancel, pause, reorder and list.
    Jobs& queue() { return jobs_; }

signals:
    /// The list of jobs or their progress may have changed.
    void changed();

private:
    struct Call {
        QPointer<QObject> receiver;
        std::function<void(const QString&)> failed;
        std::function<void()> cancelled;
        std::function<void(const JobStatus&)> progress;
        std::function<void()> done;
    };

    JobId submit(Lane lane, const QString& title, Call call, std::function<void(const Task&, const Post&)> work);
    [[nodiscard]] const Call* wanted(JobId id) const;
    void end(JobId id, const JobOutcome& outcome);
    void poll();

    std::map<JobId, Call> calls_;
    QTimer timer_;
    Jobs jobs_;  ///< Last, so that its threads end before the rest goes.
};

/// A call of which only the newest matters: starting one drops the one before. Keep it as a member of its receiver.
class LatestCall : public QObject {
public:
    explicit LatestCall(JobRunner& runner) : runner_(runner) {}

    template <typename Work>
    void start(Lane lane, const QString& title, Work work, Handlers<ValueOf<Work>> handlers) {
        drop();
        id_ = runner_.run(this, lane, title, std::move(work), std::move(handlers));
    }

    void cancel() { runner_.queue().cancel(id_); }
    void drop() { runner_.drop(id_); }
    [[nodiscard]] bool pending() const { return runner_.pending(id_); }

private:
    JobRunner& runner_;
    JobId id_ = 0;
};

}  // namespace li4::ui
