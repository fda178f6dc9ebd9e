#pragma once

#include <QSortFilterProxyModel>

#include "ui/train/run_table_model.h"
#include "ui/train/training_queue.h"
#include "ui/widgets/panels.h"
#include "ui/widgets/table_view.h"

namespace li4::ui {

/// The table of runs, and what can be done with the selected one.
class RunsCard : public Card {
    Q_OBJECT

public:
    /// The outcome of an action goes to `message`.
    RunsCard(AppContext& context, TrainingQueue& queue, InlineMessage* message);

    void setTrainings(std::shared_ptr<const std::vector<Training>> trainings);
    /// Keeps the running run selected, until the user selects or ticks one.
    void follow() { following_ = true; }

    [[nodiscard]] std::optional<RunRow> selected() const;
    [[nodiscard]] std::vector<RunRow> ticked() const;

signals:
    void choiceChanged();
    void deleted();

private:
    void offer(QPushButton* button, const QString& explanation, void (RunsCard::*action)(const Training&));
    void widenColumns();
    void selectRunning();
    void showChoice();
    void resume(const Training& training);
    void useInCheck(const Training& training);
    void saveConfig(const Training& training);
    void askAndDelete(const Training& training);

    AppContext& context_;
    TrainingQueue& queue_;
    InlineMessage* message_;
    RunTableModel* model_ = new RunTableModel(this);
    QSortFilterProxyModel* sorted_ = new QSortFilterProxyModel(this);
    TableView* table_ = new TableView("Runs");
    InlineMessage* note_ = new InlineMessage;
    QPushButton* untick_ = pushButton("Untick all", "quiet");
    QPushButton* resume_ = pushButton("Resume", "quiet");
    QPushButton* use_ = pushButton("Use in Check", "quiet");
    QPushButton* save_ = pushButton("Save as config…", "quiet");
    QPushButton* delete_ = pushButton("Delete…", "quiet");
    std::map<int, int> widths_;  ///< As last set here, so that a width which the user chose is left alone.
    std::int64_t newestRun_ = 0;
    bool following_ = true;
    bool updating_ = false;
};

}  // namespace li4::ui
