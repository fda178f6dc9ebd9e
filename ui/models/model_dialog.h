#pragma once

#include <QDialog>
#include <QLineEdit>

#include "ui/shell/app_context.h"
#include "ui/widgets/job_progress.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

/// A form that does one thing to the models. It stays open, with what was typed, until that has succeeded.
/// Unless it is destructive, it leaves the window free meanwhile. It deletes itself when it closes.
class ModelDialog : public QDialog {
public:
    ModelDialog(AppContext& context, QWidget* parent, const QString& title, const QString& explanation);

    void addField(const QString& caption, QWidget* input, QWidget* beside = nullptr);
    /// With a button to browse. `child` is put after the folder that the user picks.
    void addFolderField(const QString& caption, QLineEdit* edit, const QString& child = {});
    QLineEdit* addTextField(const QString& caption, const QString& text);
    /// Adds the button that calls `act`, and shows the dialog. What `act` throws is shown in the dialog.
    void offer(const QString& action, const std::function<void()>& act, bool destructive = false);

    /// Shows the job's progress, and then calls `done` with its result or shows its failure.
    template <typename Work>
    void run(Lane lane, Work work, typename DoneHandler<ValueOf<Work>>::Type done) {
        setBusy(true);
        job_.start(lane, windowTitle(), std::move(work),
                   {.done = std::move(done),
                    .failed = [this](const QString& message) { goOn()->showError(message); },
                    .cancelled = [this] { QDialog::reject(); },
                    .progress = [this](const JobStatus& status) { showProgress(status); }});
    }

    /// Hands the form back to the user, and returns the place to say why.
    InlineMessage* goOn();
    /// Closes the dialog, and tells every page that the models have changed.
    void finish();
    /// Stops the job first, if there is one.
    void reject() override;

private:
    void setBusy(bool busy);
    void showProgress(const JobStatus& status);

    AppContext& context_;
    LatestCall job_;
    QWidget* form_ = new QWidget;
    InlineMessage* message_ = new InlineMessage;
    JobProgressBar* bar_ = new JobProgressBar;
    ElidedLabel* stage_ = new ElidedLabel({}, "muted");
    QPushButton* action_ = nullptr;
};

/// What was typed as a path, with a leading "~/" read as a shell reads it.
QString pathIn(const QLineEdit& edit);

}  // namespace li4::ui
