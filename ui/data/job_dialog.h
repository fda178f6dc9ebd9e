#pragma once

#include <QDialog>

#include "ui/shell/app_context.h"
#include "ui/widgets/job_progress.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

/// A dialog whose main button starts a job. It leaves the window usable, keeps what was typed if the job fails, and
/// cancels the job and deletes itself when it is closed.
class JobDialog : public QDialog {
protected:
    JobDialog(AppContext& context, const QString& title, const QString& action, QWidget* parent);

    /// Called by the main button.
    virtual void start() = 0;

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
                    {finished, failed, [this] { setBusy(false); }, [this](const JobStatus& s) { showStatus(s); }});
    }

    /// The inputs, which are disabled while the job runs.
    [[nodiscard]] QVBoxLayout* body() const { return body_; }

    AppContext& context_;
    InlineMessage* message_ = new InlineMessage;
    QPushButton* action_;

private:
    void setBusy(bool busy);
    void showStatus(const JobStatus& status);

    QWidget* inputs_ = new QWidget;
    QVBoxLayout* body_ = new QVBoxLayout(inputs_);
    QLabel* status_ = new ElidedLabel({}, "muted");
    JobProgressBar* bar_ = new JobProgressBar;
    LatestCall call_;
};

}  // namespace li4::ui
