#include "ui/check/example_form.h"

#include <QAction>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

#include "ui/check/passage_list.h"
#include "ui/theme/icons.h"
#include "ui/widgets/text_box.h"

namespace li4::ui {

/// Swaps the form with the content that it holds, so that neither direction loses what was typed in between.
class ExampleForm::Replacement : public QUndoCommand {
public:
    Replacement(ExampleForm& form, Example other) : form_(form), other_(std::move(other)) {}

    void redo() override { form_.fill(std::exchange(other_, form_.example())); }
    void undo() override { redo(); }

private:
    ExampleForm& form_;
    Example other_;
};

ExampleForm::ExampleForm(const Example& draft)
    : claim_(new TextBox("The statement to check", 1, 5)),
      question_(new TextBox("Optional: the question that the claim answers", 1, 3)),
      passages_(new PassageList(question_)) {
    addFields();
    addButtons();
    setFocusProxy(claim_);
    fill(draft);
    connect(claim_, &QPlainTextEdit::textChanged, claimError_, &InlineMessage::clear);
    connect(claim_, &QPlainTextEdit::textChanged, this, &ExampleForm::edited);
    connect(question_, &QPlainTextEdit::textChanged, this, &ExampleForm::edited);
    connect(passages_, &PassageList::edited, this, &ExampleForm::edited);
    connect(passages_, &PassageList::removalAsked, this, [this](std::size_t index) {
        Example rest = example();
        rest.passages.erase(rest.passages.begin() + static_cast<std::ptrdiff_t>(index));
        replace(rest);
    });
}

void ExampleForm::addFields() {
    auto* fields = new QWidget;
    auto* column = new QVBoxLayout(fields);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(fieldLabel("Claim", claim_));
    column->addWidget(claim_);
    column->addWidget(claimError_);
    column->addSpacing(4);
    column->addWidget(fieldLabel("Question", question_));
    column->addWidget(question_);
    column->addSpacing(4);
    column->addWidget(fieldLabel("Evidence", passages_));
    column->addWidget(passages_);
    column->addStretch(1);
    body()->addWidget(scrolled(fields), 1);
}

void ExampleForm::addButtons() {
    auto* row = new QHBoxLayout;
    body()->addLayout(row);

    QPushButton* add = pushButton("Add a passage", "quiet");
    add->setIcon(icon("add", &Colours::accentText));
    connect(add, &QPushButton::clicked, this, [this] {
        QWidget* field = passages_->addField();
        field->setFocus();
        constexpr int untilLaidOut = 50;
        QTimer::singleShot(untilLaidOut, field,
                           [this, field] { findChild<QScrollArea*>()->ensureWidgetVisible(field); });
    });
    row->addWidget(add);
    row->addStretch();

    const auto addStep = [&](QAction* action, const QString& name, QKeySequence::StandardKey key) {
        QToolButton* button = iconButton(name.toLower(), name);
        action->setShortcuts(key);
        addAction(action);
        button->setEnabled(false);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    };
    addStep(history_.createUndoAction(this), "Undo", QKeySequence::Undo);
    addStep(history_.createRedoAction(this), "Redo", QKeySequence::Redo);

    QPushButton* clear = pushButton("Clear");
    connect(clear, &QPushButton::clicked, this, [this] {
        replace({});
        emit cleared();
    });
    row->addWidget(clear);

    QPushButton* check = pushButton("Check the claim", "primary");
    check->setToolTip("Ctrl+Enter");
    connect(check, &QPushButton::clicked, this, &ExampleForm::checkAsked);
    QAction* checkKeys = addAction("Check the claim", this, &ExampleForm::checkAsked);
    checkKeys->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    row->addWidget(check);
}

Example ExampleForm::example() const {
    return {.claim = claim_->text(), .passages = passages_->passages(), .question = question_->text()};
}

void ExampleForm::replace(const Example& example) {
    history_.push(new Replacement(*this, example));
}

void ExampleForm::rejectClaim(const QString& message) {
    claimError_->showError(message);
    claim_->setFocus();
    findChild<QScrollArea*>()->ensureVisible(0, 0);
}

void ExampleForm::fill(const Example& example) {
    claim_->setFocus();
    claim_->setText(example.claim);
    question_->setText(example.question);
    passages_->setPassages(example.passages);
    emit edited();
}

}  // namespace li4::ui
