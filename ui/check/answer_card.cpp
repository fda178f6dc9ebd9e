#include "ui/check/answer_card.h"

#include <QScrollArea>
#include <QStackedWidget>

#include "ui/check/example_picker.h"
#include "ui/check/verdict_view.h"

namespace li4::ui {

AnswerCard::AnswerCard()
    : stack_(new QStackedWidget),
      examples_(makeExamplePicker([this](const Example& example) { emit examplePicked(example); })) {
    progress_->setAlignment(Qt::AlignCenter);
    waiting_->add(bar_);
    waiting_->add(progress_);
    QPushButton* cancel = waiting_->offer("Cancel");
    setRole(cancel, "");
    connect(cancel, &QPushButton::clicked, this, &AnswerCard::cancelAsked);
    verdict_->setAccessibleName("Answer");
    verdict_->setFocusPolicy(Qt::TabFocus);  // So that the keyboard can scroll it.
    stack_->addWidget(examples_);
    stack_->addWidget(waiting_);
    stack_->addWidget(verdict_);
    body()->addWidget(message_);
    body()->addWidget(stack_, 1);
}

void AnswerCard::showExamples(const QString& error) {
    present(examples_, error);
}

void AnswerCard::showWaiting(const QString& title, const QString& explanation, const JobStatus& status) {
    waiting_->setText(title, explanation);
    bar_->setProgress(status.progress);
    progress_->setText(progressText(status));
    present(waiting_);
}

void AnswerCard::showResult(const CheckResult& result) {
    QWidget* view = makeVerdictView(result);
    setRole(view, "scrolled");
    verdict_->setWidget(view);
    present(verdict_);
}

void AnswerCard::setOutdated(bool outdated) {
    if (stack_->currentWidget() == verdict_) {
        message_->showInfo(outdated ? "The text has changed since this verdict. Press Ctrl+Enter to check again." : "");
    }
}

void AnswerCard::present(QWidget* view, const QString& error) {
    stack_->setCurrentWidget(view);
    message_->showError(error);
}

}  // namespace li4::ui
