#include "ui/train/runs_card.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>

#include <algorithm>

#include "ui/train/config_dialog.h"
#include "ui/train/formats.h"
#include "ui/widgets/deletion_dialog.h"

namespace li4::ui {

RunsCard::RunsCard(AppContext& context, TrainingQueue& queue, InlineMessage* message)
    : Card("Runs"), context_(context), queue_(queue), message_(message) {
    sorted_->setSourceModel(model_);
    sorted_->setSortRole(Qt::UserRole);
    sorted_->setSortCaseSensitivity(Qt::CaseInsensitive);
    table_->setModel(sorted_);
    table_->setSelectionMode(TableView::SingleSelection);
    table_->setTextElideMode(Qt::ElideMiddle);  // The runs of a sweep differ in how their names end.
    table_->verticalHeader()->setDefaultSectionSize(26);
    table_->setSortingEnabled(true);
    table_->sortByColumn(RunTableModel::startedColumn(), Qt::DescendingOrder);
    widenColumns();
    header()->addWidget(untick_);
    offer(resume_, "Go on from the last checkpoint", &RunsCard::resume);
    offer(use_, "Check claims with this model. A sweep keeps that of its best run on dev.", &RunsCard::useInCheck);
    offer(save_, "Save the run or its sweep with the data, to train on another machine", &RunsCard::saveConfig);
    offer(delete_, "Delete the run or its whole sweep, and keep the model", &RunsCard::askAndDelete);
    new QShortcut(QKeySequence::Delete, table_, delete_, &QPushButton::click, Qt::WidgetShortcut);
    body()->setContentsMargins(16, 10, 12, 8);
    body()->setSpacing(4);
    body()->addWidget(table_, 1);
    body()->addWidget(note_);

    connect(untick_, &QPushButton::clicked, model_, &RunTableModel::untickAll);
    connect(&context, &AppContext::modelsChanged, this, &RunsCard::showChoice);
    const auto chosen = [this] {
        if (!updating_) {
            following_ = false;
            showChoice();
        }
    };
    connect(model_, &RunTableModel::dataChanged, this, chosen);
    connect(model_, &RunTableModel::dataChanged, this, &RunsCard::widenColumns);
    connect(model_, &RunTableModel::rowsInserted, this, &RunsCard::widenColumns);
    connect(&context.jobs(), &JobRunner::changed, this, [this] {
        updating_ = true;
        model_->setPaused(queue_.pausedName());
        updating_ = false;
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, chosen);
    showChoice();
}

void RunsCard::offer(QPushButton* button, const QString& explanation, void (RunsCard::*action)(const Training&)) {
    button->setToolTip(plainToolTip(explanation));
    header()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, action] {
        message_->clear();
        (this->*action)(*selected()->training);
    });
}

void RunsCard::setTrainings(std::shared_ptr<const std::vector<Training>> trainings) {
    updating_ = true;
    model_->setTrainings(std::move(trainings));
    selectRunning();
    updating_ = false;
    showChoice();
}

/// Never narrows them, or they would shift with each change of state.
void RunsCard::widenColumns() {
    for (int column = 0; column < model_->columnCount(); ++column) {
        if (const int width = model_->columnWidth(column, table_->fontMetrics()); width > widths_[column]) {
            table_->setColumnWidth(column, widths_[column] = width);
        }
    }
}

void RunsCard::selectRunning() {
    const std::vector<RunRow>& rows = model_->rows();
    const auto running = std::ranges::find(rows, RunState::Running, [](const RunRow& row) { return row.run->state; });
    // A short run may start and end between two readings.
    const bool added = !rows.empty() && std::exchange(newestRun_, rows.back().run->id) < rows.back().run->id;
    QModelIndex index;
    if (following_ && running != rows.end()) {
        index = sorted_->mapFromSource(model_->index(static_cast<int>(running - rows.begin()), 0));
    } else if (!rows.empty() && (!selected() || (following_ && added))) {
        const auto newest = std::ranges::find(rows, rows.back().training, &RunRow::training);
        index = sorted_->mapFromSource(model_->index(static_cast<int>(newest - rows.begin()), 0));
    }
    if (index.isValid() && (added || !table_->selectionModel()->isSelected(index))) {
        const int across = table_->horizontalScrollBar()->value();
        table_->setCurrentIndex(index);
        table_->scrollTo(index);
        table_->horizontalScrollBar()->setValue(across);
    }
}

std::optional<RunRow> RunsCard::selected() const {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    return rows.empty() ? std::nullopt : std::optional(model_->rows().at(sorted_->mapToSource(rows.front()).row()));
}

std::vector<RunRow> RunsCard::ticked() const {
    std::vector<RunRow> rows = model_->rows();
    std::erase_if(rows, [this](const RunRow& row) { return !model_->ticked(row); });
    return rows;
}

void RunsCard::showChoice() {
    const std::optional<RunRow> row = selected();
    const auto any = [&](auto test) { return row && std::ranges::any_of(row->training->runs, test); };
    const bool active = any(&Run::active);
    untick_->setVisible(!ticked().empty());
    resume_->setEnabled(!active && any(std::not_fn(&Run::ended)));
    use_->setEnabled(row && context_.models().has(row->training->plan.name));
    save_->setEnabled(row.has_value());
    delete_->setEnabled(row && !active);

    const QStringList notes = row ? listOf(row->training->warnings) : QStringList();
    if (row && !row->run->message.empty()) {
        note_->showWarning(QString::fromStdString(row->run->message));
    } else {
        note_->showInfo(firstOf(notes));
    }
    note_->setToolTip(plainToolTip(notes.join('\n')));
    emit choiceChanged();
}

void RunsCard::resume(const Training& training) {
    context_.jobs().run(this, Lane::Files, "Resuming",
                        [workspace = context_.workspace(), name = training.plan.name](const Task&) {
                            return bookAgain(workspace, name);
                        },
                        {.done = [this](const Booking& booking) { queue_.add(booking); },
                         .failed = [this](const QString& error) { message_->showError(error); }});
}

void RunsCard::useInCheck(const Training& training) {
    emit context_.useModelInCheck(QString::fromStdString(training.plan.name));
}

void RunsCard::saveConfig(const Training& training) {
    saveAsConfig(context_, message_, training.plan, training.train.version);
}

void RunsCard::askAndDelete(const Training& training) {
    const std::string& name = training.plan.name;
    const QString what =
        training.plan.sweep ? QString("All %1 runs of the sweep").arg(training.runs.size()) : "The run";
    confirmDeletion(context_, this,
                    {.title = training.plan.sweep ? "Delete the sweep" : "Delete the run",
                     .notice = QString("%1 “%2” will be deleted. Scores, curves and checkpoints cannot be brought "
                                       "back. A trained model stays.")
                                   .arg(what, QString::fromStdString(name)),
                     .work = [workspace = context_.workspace(), name](const Task&) { deleteTraining(workspace, name); },
                     .done = [this] { emit deleted(); }});
}

}  // namespace li4::ui
