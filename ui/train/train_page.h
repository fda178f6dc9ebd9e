#pragma once

#include "ui/shell/page.h"
#include "ui/train/run_watcher.h"
#include "ui/train/training_queue.h"

class QStackedWidget;
class QTabWidget;

namespace li4::ui {

class InlineMessage;
class LaunchCard;
class RunsCard;

/// Starts runs and sweeps, shows them as they go, and compares them.
class TrainPage : public Page {
public:
    explicit TrainPage(AppContext& context);

    /// A workspace folder, whose runs are imported.
    [[nodiscard]] bool takesFile(const QString& path) const override;
    void openFile(const QString& path) override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    QWidget* makeResults();
    void askAndImport();
    void showImport();
    void showRuns();
    void showResults();

    AppContext& context_;
    RunWatcher watcher_;
    TrainingQueue queue_;
    InlineMessage* message_;
    LaunchCard* launch_;
    RunsCard* runs_;
    QTabWidget* tabs_;
    QStackedWidget* stack_;
    std::ptrdiff_t endedRuns_ = 0;
    JobId import_ = 0;
    std::size_t importedRuns_ = 0;
    QStringList importNotes_;
};

}  // namespace li4::ui
