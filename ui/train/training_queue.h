#pragma once

#include "core/train/trainings.h"
#include "ui/shell/app_context.h"

namespace li4::ui {

/// Executes bookings in the training lane, and holds each for as long as its job lasts.
class TrainingQueue : public QObject {
    Q_OBJECT

public:
    explicit TrainingQueue(AppContext& context) : context_(context) {}

    void add(const Booking& booking);
    /// Empty for a job of another page.
    [[nodiscard]] std::string nameOf(JobId job) const;
    /// Empty unless the user has paused a training.
    [[nodiscard]] std::string pausedName() const;

signals:
    void added(const li4::Training& training);
    void ended();
    void failed(const QString& message);

private:
    void end(const std::string& name);

    AppContext& context_;
    std::map<JobId, std::string> names_;
};

}  // namespace li4::ui
