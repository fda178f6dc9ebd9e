#include "ui/shell/status_bar.h"

#include <QBoxLayout>

#include <algorithm>

namespace li4::ui {

StatusBar::StatusBar(AppContext& context) : jobs_(context.jobs().queue()) {
    const Device& device = context.models().device();
    QLabel* deviceLabel = plainLabel(QString::fromStdString(device.description()));
    deviceLabel->setAccessibleName("Device");
    deviceLabel->setToolTip(plainToolTip(QString::fromStdString(device.reason)));
    text_->setAccessibleName("Running job");
    text_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bar_->setFixedWidth(160);
    cancel_->setAccessibleName("Cancel the running job");

    auto* content = new QWidget;
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(12, 0, 10, 0);
    row->setSpacing(12);
    row->addWidget(deviceLabel);
    row->addWidget(text_, 1);
    row->addWidget(bar_);
    row->addWidget(cancel_);
    row->addWidget(others_);
    addPermanentWidget(content, 1);
    setSizeGripEnabled(false);

    connect(cancel_, &QPushButton::clicked, this, [this] { jobs_.cancel(shown_); });
    connect(&context.jobs(), &JobRunner::changed, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::refresh() {
    // The oldest job stays on view, so that Cancel does not change its meaning under the pointer.
    const std::vector<JobStatus> jobs = jobs_.list();
    const auto job = std::ranges::min_element(jobs, {}, [](const JobStatus& status) {
        return std::pair(status.state == JobStatus::State::Waiting, status.id);
    });
    bar_->setVisible(!jobs.empty());
    cancel_->setVisible(!jobs.empty());
    others_->setVisible(jobs.size() > 1);
    if (jobs.empty()) {
        text_->clear();
        return;
    }
    shown_ = job->id;
    const QString progress = progressText(*job);
    text_->setText(QString::fromStdString(job->title) + (progress.isEmpty() ? "" : " · " + progress));
    bar_->setProgress(job->progress);
    others_->setText(QString("%1 more").arg(jobs.size() - 1));
}

}  // namespace li4::ui
