#include "ui/shell/job_runner.h"

namespace li4::ui {

JobRunner::JobRunner() {
    // Progress is polled, so that a job that reports a million times costs the window nothing.
    timer_.setInterval(100);
    connect(&timer_, &QTimer::timeout, this, &JobRunner::poll);
}

JobId JobRunner::submit(Lane lane, const QString& title, Call call,
                        std::function<void(const Task&, const Post&)> work) {
    // Read only by queued functions, which run on this thread after it is set.
    const auto id = std::make_shared<JobId>();
    const auto enqueue = [this](auto function) {
        QMetaObject::invokeMethod(this, std::move(function), Qt::QueuedConnection);
    };
    const Post post = [this, id, enqueue](std::function<void()> action) {
        enqueue([this, id, action = std::move(action)] {
            if (wanted(*id) != nullptr) {
                action();
            }
        });
    };
    *id = jobs_.submit(
        lane, {.title = title.toStdString(),
               .work = [work = std::move(work), post](const Task& task) { work(task, post); },
               .ended = [this, id,
                         enqueue](const JobOutcome& outcome) { enqueue([this, id, outcome] { end(*id, outcome); }); }});
    calls_.emplace(*id, std::move(call));
    if (!timer_.isActive()) {
        timer_.start();
    }
    return *id;
}

void JobRunner::drop(JobId id) {
    calls_.erase(id);
    jobs_.cancel(id);
}

const JobRunner::Call* JobRunner::wanted(JobId id) const {
    const auto found = calls_.find(id);
    return found != calls_.end() && found->second.receiver ? &found->second : nullptr;
}

void JobRunner::end(JobId id, const JobOutcome& outcome) {
    const Call call = wanted(id) != nullptr ? std::move(calls_.at(id)) : Call();
    calls_.erase(id);
    if (outcome.kind == JobOutcome::Kind::Done && call.done) {
        call.done();
    } else if (outcome.kind == JobOutcome::Kind::Failed && call.failed) {
        call.failed(QString::fromStdString(outcome.message));
    } else if (outcome.kind == JobOutcome::Kind::Cancelled && call.cancelled) {
        call.cancelled();
    }
    emit changed();
}

void JobRunner::poll() {
    const std::vector<JobStatus> statuses = jobs_.list();
    if (statuses.empty()) {
        timer_.stop();
    }
    for (const JobStatus& status : statuses) {
        const Call* call = wanted(status.id);
        if (call == nullptr) {
            drop(status.id);
        } else if (const auto progress = call->progress) {  // A copy, as the handler may drop its own call.
            progress(status);
        }
    }
    emit changed();
}

}  // namespace li4::ui
