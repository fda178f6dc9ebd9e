#include "ui/models/details_card.h"

#include <QScrollArea>

#include "core/library/model_library.h"
#include "ui/models/model_table.h"
#include "ui/widgets/number_texts.h"

namespace li4::ui {

namespace {

using Action = DetailsCard::Action;

struct Button {
    Action action;
    const char* text;
    const char* help;
};

constexpr std::array buttons{
    Button{Action::Download, "Download", "Fetches it from the hub. None of your text is sent."},
    Button{Action::SetUp, "Set up", "Downloads its encoder if need be, and fits its head to the starter examples."},
    Button{Action::Use, "Use in Check", "Opens the Check page with this model."},
    Button{Action::Add, "Add to workspace…", "Makes it a choice on the Check page, with its own head."},
    Button{Action::Make, "Make an LI4 model…", "Fits an LI4 head on it, so that there are gates to inspect."},
    Button{Action::SetDefault, "Set as default", "Uses it wherever no other model is chosen."},
    Button{Action::Rename, "Rename…", "Gives it another name (F2)."},
    Button{Action::Export, "Export…", "Writes a folder to share, with a model card."},
    Button{Action::Delete, "Delete…", "Says what would be lost, and asks first (Delete)."},
    Button{Action::Cancel, "Cancel download", "What has been downloaded is kept for the next attempt."}};

bool applies(Action action, const ModelDetails& model) {
    const bool sound = model.problem.empty();
    const bool ready = sound && model.installed;
    const bool stored = !model.folder.empty();
    switch (action) {
        case Action::Download:
            return sound && !model.installed && (stored || !model.inWorkspace);
        case Action::SetUp:
            return model.inWorkspace && !stored;
        case Action::Use:
            return model.inWorkspace && model.givesVerdicts();
        case Action::Add:
            return ready && !model.inWorkspace && model.kind != ModelKind::Encoder;
        case Action::Make:
            return ready && model.kind == ModelKind::Checkpoint;
        case Action::SetDefault:
            return model.inWorkspace && model.givesVerdicts() && !model.isDefault;
        case Action::Rename:
            return model.inWorkspace && model.name != starterModelName;
        case Action::Export:
            return ready;
        case Action::Delete:
            return stored;
        case Action::Cancel:
            break;
    }
    return false;
}

void addScores(QVBoxLayout& column, const std::vector<ReportedScore>& scores) {
    QLabel* heading = plainLabel("Accuracy", "heading");
    heading->setToolTip(
        plainToolTip("The share of rows that got the right label. Compare only figures on the same data."));
    column.addSpacing(8);
    column.addWidget(heading);
    if (scores.empty()) {
        column.addWidget(paragraph("No score is recorded for this model.", "muted"));
    }
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    for (const ReportedScore& score : scores) {
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(percentText(score.accuracy), "heading"), row, 0, Qt::AlignTop);
        grid->addWidget(paragraph(QString::fromStdString(score.test)), row, 1);
        grid->addWidget(paragraph(QString::fromStdString(score.source), "muted"), row + 1, 1);
        grid->setRowMinimumHeight(row + 2, 4);
    }
    column.addLayout(grid);
}

QWidget* factsOf(const ModelDetails& model) {
    auto* content = new QWidget;
    setRole(content, "scrolled");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 8, 0, 0);
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(14);
    for (const auto& [caption, text] : model.facts()) {
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(QString::fromStdString(caption), "muted"), row, 0, Qt::AlignTop);
        grid->addWidget(paragraph(QString::fromStdString(text)), row, 1);
    }
    column->addLayout(grid);
    addScores(*column, model.card.scores);
    column->addStretch();
    return content;
}

}  // namespace

DetailsCard::DetailsCard() {
    setMinimumWidth(340);
    message_->setAccessibleName("Model message");
    for (const Button& button : buttons) {
        QPushButton* widget = buttons_[button.action] = pushButton(button.text);
        widget->setParent(this);
        widget->setToolTip(plainToolTip(button.help));
        connect(widget, &QPushButton::clicked, this, [this, action = button.action] { emit chosen(action); });
    }
    actions_->setColumnStretch(0, 1);
    actions_->setColumnStretch(1, 1);
    actions_->setContentsMargins(0, 4, 0, 0);
    body()->addWidget(name_);
    body()->addWidget(purpose_);
    body()->addLayout(actions_);
    // Below the buttons, so that Cancel stays under the pointer while the text changes its length.
    body()->addWidget(bar_);
    body()->addWidget(stage_);
    body()->addWidget(message_);
    body()->addWidget(facts_, 1);
}

void DetailsCard::present(const ModelDetails& model, bool busy) {
    name_->setText(shortName(model));
    QStringList purpose;
    if (!model.inWorkspace) {
        purpose << "Published by " + QString::fromStdString(model.name).section('/', 0, 0) + ".";
    }
    purpose << QString::fromStdString(model.purpose);
    if (model.kind == ModelKind::Encoder) {
        purpose << "It gives no verdicts until you train a model on it.";
    }
    purpose_->setText(purpose.join(' ').simplified());
    purpose_->setVisible(!purpose_->text().isEmpty());
    bar_->setVisible(busy);
    stage_->setVisible(busy);
    offerActions(model, busy);
    message_->showError(QString::fromStdString(model.problem));
    facts_->setWidget(factsOf(model));
}

void DetailsCard::setProgress(const JobStatus& status) {
    bar_->setProgress(status.progress);
    stage_->setText(progressText(status));
}

void DetailsCard::trigger(Action action) {
    if (buttons_.at(action)->isVisible()) {
        emit chosen(action);
    }
}

void DetailsCard::offerActions(const ModelDetails& model, bool busy) {
    int shown = 0;
    for (const auto& [action, button] : buttons_) {
        actions_->removeWidget(button);
        const bool offered = busy ? action == Action::Cancel : applies(action, model);
        button->setVisible(offered);
        if (offered) {
            setRole(button, shown == 0 && action <= Action::Make ? "primary" : "");
            actions_->addWidget(button, shown / 2, shown % 2);
            ++shown;
        }
    }
}

}  // namespace li4::ui
