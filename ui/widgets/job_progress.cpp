#include "ui/widgets/job_progress.h"

namespace li4::ui {

QString progressText(const JobStatus& status) {
    switch (status.state) {
        case JobStatus::State::Waiting:
            return "Waiting";
        case JobStatus::State::Paused:
            return "Paused";
        case JobStatus::State::Stopping:
            return "Stopping";
        case JobStatus::State::Running:
            break;
    }
    const std::string left = status.timeLeft ? " · " + timeLeftText(*status.timeLeft) : "";
    return QString::fromStdString(status.progress.text() + left);
}

JobProgressBar::JobProgressBar() {
    setAccessibleName("Progress");
    setTextVisible(false);
    setMaximum(0);
}

void JobProgressBar::setProgress(const Progress& progress) {
    constexpr int steps = 1000;
    const bool known = progress.total > 0;
    setMaximum(known ? steps : 0);
    setValue(known ? static_cast<int>(std::min(progress.done, progress.total) * steps / progress.total) : 0);
}

}  // namespace li4::ui
