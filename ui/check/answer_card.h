#pragma once

#include "core/verify/prediction.h"
#include "datasets/example.h"
#include "ui/widgets/job_progress.h"
#include "ui/widgets/panels.h"

class QStackedWidget;

namespace li4::ui {

/// The answer's side of the Check page: examples to click, the progress of the work, or the verdict.
class AnswerCard : public Card {
    Q_OBJECT

public:
    AnswerCard();

    /// With the reason why there is no verdict, if a check failed.
    void showExamples(const QString& error = {});
    void showWaiting(const QString& title, const QString& explanation, const JobStatus& status);
    void showResult(const CheckResult& result);
    /// Says that the verdict on view is not for the text that is now in the form.
    void setOutdated(bool outdated);

signals:
    void examplePicked(const li4::Example& example);
    void cancelAsked();

private:
    void present(QWidget* view, const QString& error = {});

    InlineMessage* message_ = new InlineMessage;
    QStackedWidget* stack_;
    QWidget* examples_;
    EmptyState* waiting_ = new EmptyState("models", {}, {});
    JobProgressBar* bar_ = new JobProgressBar;
    ElidedLabel* progress_ = new ElidedLabel({}, "muted");
    QScrollArea* verdict_ = scrolled(new QWidget);
};

}  // namespace li4::ui
