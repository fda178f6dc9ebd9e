#include "ui/widgets/job_dialog.h"

namespace li4::ui {

JobDialog::JobDialog(AppContext& context, const QString& title, const QString& action, QWidget* parent)
    : QDialog(parent), context_(context), action_(pushButton(action, "primary")), call_(context.jobs()) {
    setWindowTitle(title);
    setAccessibleName(title);
    setAttribute(Qt::WA_DeleteOnClose);
    message_->setAccessibleName("Dialog message");
    cancel_->setAccessibleName("Cancel " + action);
    body_->setContentsMargins({});
    body_->setSpacing(10);
    QLabel* headline = new ElidedLabel(title, "headline");
    for (QLabel* line : {headline, status_}) {
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addStretch();
    buttons->addWidget(cancel_);
    buttons->addWidget(action_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    column->addWidget(headline);
    column->addWidget(inputs_, 1);
    column->addWidget(message_);
    column->addWidget(bar_);
    column->addWidget(status_);
    column->addLayout(buttons);
    action_->setDefault(true);
    action_->setFocus();  // Unless a form gives it to an input. Left alone, it would start on Cancel.
    setBusy(false);
    connect(cancel_, &QPushButton::clicked, this, &QDialog::reject);
    connect(action_, &QPushButton::clicked, this, [this] {
        try {
            start();
        } catch (const std::exception& error) {
            message_->showError(error.what());
        }
    });
}

void JobDialog::fitContent(int width) {
    inputs_->setFixedWidth(width);
    message_->setFixedWidth(width);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
}

void JobDialog::reject() {
    closing_ = call_.pending();
    closing_ ? call_.cancel() : QDialog::reject();
}

void JobDialog::setBusy(bool busy) {
    closing_ = false;
    if (busy) {
        setFocus();  // Or it would pass to Cancel, where a second Enter would stop the job.
    }
    inputs_->setEnabled(!busy);
    action_->setEnabled(!busy);
    bar_->setVisible(busy);
    status_->setVisible(busy);
    status_->clear();
    message_->clear();
    if (QWidget* input = inputs_->focusWidget(); input != nullptr && !busy) {
        input->setFocus();
    }
}

void JobDialog::showStatus(const JobStatus& status) {
    status_->setText(progressText(status));
    bar_->setProgress(status.progress);
}

}  // namespace li4::ui
