#pragma once

#include <QTableView>

#include "core/train/run_store.h"
#include "tests/support/models.h"
#include "tests/ui/support/test_window.h"
#include "ui/plots/plot.h"

namespace li4::test {

/// The window on its Train page, with tiny encoders. Its table of runs is under a model tester.
class TrainWindow : public TestWindow {
public:
    TrainWindow();
    TrainWindow(const TrainWindow&) = delete;
    TrainWindow& operator=(const TrainWindow&) = delete;
    ~TrainWindow();

    void reopen();

    /// 60 of the starter's examples, in the splits train, dev and test.
    [[nodiscard]] std::filesystem::path writeClaims(const std::string& name) const;
    /// As a plan on a file of writeClaims(), which takes a moment.
    void useSmallData() const;

    void type(const QString& field, const QString& text) const;
    void choose(const QString& field, const QString& item) const;
    /// Answers the file dialog that is open.
    void pickFile(const std::filesystem::path& path) const;
    void showTab(const QString& title) const;
    /// Presses Start or Sweep k under that name, and waits until it is in the queue.
    void book(const QString& name, const QString& button = "Start") const;
    /// Keeps the training lane busy until the job is cancelled.
    [[nodiscard]] JobId holdLane() const;

    /// The text under a column's title, in the row that starts with `row`. Empty if there is no such row.
    [[nodiscard]] QString cell(const QString& row, const QString& column, const QString& table = "Runs") const;
    void select(const QString& run) const;
    void tick(const QString& run) const;
    [[nodiscard]] const ui::Plot& plot(const QString& title) const;
    [[nodiscard]] bool shows(const QString& text) const { return visibleText().contains(text); }
    [[nodiscard]] RunStore store() const { return RunStore(context().workspace()); }

private:
    void showPage() const;

    TinyHub hub_{files().path() / "hub"};
};

}  // namespace li4::test
