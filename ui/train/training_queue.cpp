#include "ui/train/training_queue.h"

namespace li4::ui {

void TrainingQueue::add(const Booking& booking) {
    const std::string& name = booking.training.plan.name;
    const auto finish = [this, name] { end(name); };
    const auto fail = [this, name](const QString& message) {
        end(name);
        emit failed(message);
    };
    // No handler runs once the window has closed, so its runs are then left as interrupted.
    const auto recordCancel = [this, booking, finish, fail] {
        context_.jobs().run(
            this, Lane::Interactive, "Cancelling",
            [workspace = context_.workspace(), booking](const Task&) { markCancelled(workspace, booking); },
            {.done = finish, .failed = fail, .cancelled = finish});
    };
    const JobId job = context_.jobs().run(
        this, Lane::Training, booking.training.plan.sweep ? "Sweep" : "Run",
        [&models = context_.models(), booking](const Task& task) { execute(models, booking, task); },
        {.done = finish, .failed = fail, .cancelled = recordCancel});
    names_[job] = name;
    emit added(booking.training);
}

std::string TrainingQueue::nameOf(JobId job) const {
    return names_.contains(job) ? names_.at(job) : "";
}

std::string TrainingQueue::pausedName() const {
    for (const JobStatus& job : context_.jobs().queue().list()) {
        if (job.lane == Lane::Training && job.state == JobStatus::State::Paused) {
            return nameOf(job.id);
        }
    }
    return {};
}

void TrainingQueue::end(const std::string& name) {
    std::erase_if(names_, [&](const auto& entry) { return entry.second == name; });
    // Even a cancelled sweep leaves the model of its best run so far.
    emit context_.modelsChanged();
    emit ended();
}

}  // namespace li4::ui
