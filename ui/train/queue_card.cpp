#include "ui/train/queue_card.h"

#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

#include "core/library/model_details.h"
#include "ui/widgets/job_progress.h"

namespace li4::ui {

namespace {

constexpr int rowHeight = 28;

/// Such as " · 5.2 rows/s · 1.9 GB". Empty until the run has a point.
QString speedText(const RunReport& report, const std::string& name) {
    const auto training = std::ranges::find(*report.trainings, name, [](const Training& one) { return one.plan.name; });
    if (training == report.trainings->end()) {
        return {};
    }
    const auto run = std::ranges::find(training->runs, RunState::Running, &Run::state);
    if (run == training->runs.end() || !report.curves.contains(run->id) || report.curves.at(run->id)->empty()) {
        return {};
    }
    const CurvePoint& last = report.curves.at(run->id)->back();
    return QString(" · %1 rows/s · %2")
        .arg(last.rowsPerSecond, 0, 'f', last.rowsPerSecond < 100 ? 1 : 0)
        .arg(QString::fromStdString(sizeText(last.memoryBytes)));
}

}  // namespace

class QueueRow : public QWidget {
public:
    QueueRow(Jobs& jobs, JobId id, const QString& name)
        : earlier_(iconButton("up", "Run " + name + " earlier")), later_(iconButton("down", "Run " + name + " later")) {
        auto* title = new ElidedLabel(name, "heading");
        title->setMaximumWidth(200);
        QPushButton* cancel = pushButton("Cancel", "quiet");
        cancel->setAccessibleName("Cancel " + name);
        text_->setAccessibleName("Progress of " + name);
        bar_->setFixedWidth(130);
        setFixedHeight(rowHeight);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(10);
        row->addWidget(title);
        row->addWidget(text_, 1);
        for (QWidget* widget : std::initializer_list<QWidget*>{bar_, earlier_, later_, pause_, cancel}) {
            row->addWidget(widget);
        }
        connect(earlier_, &QToolButton::clicked, this, [this, &jobs, id] { jobs.move(id, place_ - 1); });
        connect(later_, &QToolButton::clicked, this, [this, &jobs, id] { jobs.move(id, place_ + 1); });
        connect(pause_, &QPushButton::clicked, this, [this, &jobs, id] { jobs.setPaused(id, !paused_); });
        connect(cancel, &QPushButton::clicked, this, [&jobs, id] { jobs.cancel(id); });
    }

    /// `place` is among the `waiting` jobs that have not started.
    void present(const JobStatus& status, const QString& text, std::ptrdiff_t place, std::ptrdiff_t waiting) {
        const bool started = status.state != JobStatus::State::Waiting;
        place_ = place;
        paused_ = status.state == JobStatus::State::Paused;
        text_->setText(text);
        bar_->setProgress(status.progress);
        bar_->setVisible(started);
        pause_->setText(paused_ ? "Continue" : "Pause");
        pause_->setAccessibleName(pause_->text());
        pause_->setVisible(started);
        earlier_->setVisible(!started);
        earlier_->setEnabled(place > 0);
        later_->setVisible(!started);
        later_->setEnabled(place + 1 < waiting);
    }

private:
    QLabel* text_ = new ElidedLabel({}, "muted");
    JobProgressBar* bar_ = new JobProgressBar;
    QToolButton* earlier_;
    QToolButton* later_;
    QPushButton* pause_ = pushButton("Pause", "quiet");
    std::ptrdiff_t place_ = 0;
    bool paused_ = false;
};

QueueCard::QueueCard(AppContext& context, const TrainingQueue& queue, const RunWatcher& watcher)
    : jobs_(context.jobs().queue()), queue_(queue), watcher_(watcher) {
    setAccessibleName("Queue");
    auto* content = new QWidget;
    content->setLayout(list_);
    list_->setContentsMargins({});
    list_->setSpacing(0);
    area_ = scrolled(content);
    body()->setContentsMargins(16, 6, 10, 6);
    body()->addWidget(area_);
    connect(&context.jobs(), &JobRunner::changed, this, &QueueCard::refresh);
    hide();
}

void QueueCard::refresh() {
    std::vector<JobStatus> jobs = jobs_.list();
    std::erase_if(jobs, [](const JobStatus& job) { return job.lane != Lane::Training; });
    const auto waiting = std::ranges::count(jobs, JobStatus::State::Waiting, &JobStatus::state);
    std::map<JobId, QueueRow*> ended = std::exchange(rows_, {});
    for (int position = 0; JobStatus& job : jobs) {
        const std::string name = queue_.nameOf(job.id);
        rows_.insert(ended.extract(job.id));
        QueueRow*& row = rows_[job.id];
        if (row == nullptr) {
            row = new QueueRow(jobs_, job.id, QString::fromStdString(name.empty() ? job.title : name));
        }
        if (list_->indexOf(row) != position) {
            list_->removeWidget(row);
            list_->insertWidget(position, row);
        }
        QString speed;
        if (job.state == JobStatus::State::Running && job.progress.stage == "Training " + name) {
            job.progress.stage = "Steps";
            speed = speedText(watcher_.report(), name);
        }
        row->present(job, progressText(job) + speed, position++ - (std::ssize(jobs) - waiting), waiting);
    }
    for (const auto& [id, row] : ended) {
        delete row;
    }
    constexpr int mostOnView = 3;
    area_->setFixedHeight(rowHeight * std::min(static_cast<int>(jobs.size()), mostOnView));
    setVisible(!jobs.empty());
}

}  // namespace li4::ui
