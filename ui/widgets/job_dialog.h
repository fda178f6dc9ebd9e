#pragma once

#include <QDialog>

#include "ui/shell/app_context.h"
#include "ui/widgets/job_progress.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

/// A dialog whose main button starts a job. It leaves the window usable, keeps what was typed if the job fails, and
/// deletes itself when it is closed.
class JobDialog : public QDialog {
public:
    /// Shows the job's progress, and then calls `done` with its result or shows its failure.
    template <typename Work>
    void run(Lane lane, const QString& title, Work work, const typename DoneHandler<ValueOf<Work>>::Type& done) {
        setBusy(true);
        const auto finished = [this, done](auto&&... value) {
            setBusy(false);
            done(std::forward<decltype(value)>(value)...);
        };
        const auto failed = [this](const QString& text) {
            setBusy(false);
            message_->showError(text);
        };
        call_.start(lane, title, std::move(work),
                    {finished, failed, [this] { closing_ ? QDialog::reject() : setBusy(false); },
                     [this](const JobStatus& status) { showStatus(status); }});
    }

    /// Cancels the job and waits for it, so that one which ends regardless is still announced.
    void reject() override;

protected:
    JobDialog(AppContext& context, const QString& title, const QString& action, QWidget* parent);

    /// Called by the main button. What it throws is shown in the dialog.
    virtual void start() = 0;

    /// The inputs, which are disabled while the job runs.
    [[nodiscard]] QVBoxLayout* body() const { return body_; }
    /// Keeps the dialog just as high as its content, which has that width.
    void fitContent(int width = 500);

    AppContext& context_;
    InlineMessage* message_ = new InlineMessage;
    QPushButton* action_;
    QPushButton* cancel_ = pushButton("Cancel");

private:
    void setBusy(bool busy);
    void showStatus(const JobStatus& status);

    QWidget* inputs_ = new QWidget;
    QVBoxLayout* body_ = new QVBoxLayout(inputs_);
    QLabel* status_ = new ElidedLabel({}, "muted");
    JobProgressBar* bar_ = new JobProgressBar;
    LatestCall call_;
    bool closing_ = false;
};

}  // namespace li4::ui
