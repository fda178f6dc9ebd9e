#include "ui/data/job_dialog.h"

namespace li4::ui {

JobDialog::JobDialog(AppContext& context, const QString& title, const QString& action, QWidget* parent)
    : QDialog(parent), context_(context), action_(pushButton(action, "primary")), call_(context.jobs()) {
    setWindowTitle(title);
    setAccessibleName(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(520);
    body_->setContentsMargins({});
    body_->setSpacing(10);
    bar_->setFixedWidth(120);
    bar_->hide();
    QPushButton* close = pushButton("Cancel");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(bar_);
    buttons->addWidget(status_, 1);
    buttons->addWidget(close);
    buttons->addWidget(action_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    column->addWidget(inputs_, 1);
    column->addWidget(message_);
    column->addLayout(buttons);
    action_->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(action_, &QPushButton::clicked, this, [this] { start(); });
}

void JobDialog::setBusy(bool busy) {
    inputs_->setEnabled(!busy);
    action_->setEnabled(!busy);
    bar_->setVisible(busy);
    status_->clear();
    message_->clear();
}

void JobDialog::showStatus(const JobStatus& status) {
    status_->setText(progressText(status));
    bar_->setProgress(status.progress);
}

}  // namespace li4::ui
