#pragma once

#include <QTest>

#include <memory>

#include "tests/support/files.h"
#include "tests/ui/support/suite.h"
#include "ui/shell/main_window.h"

namespace li4::test {

/// The real window at 1366 x 768, on a new workspace, driven as a user would drive it.
class TestWindow {
public:
    using MakePages = std::function<std::vector<ui::PageEntry>(ui::AppContext&)>;

    explicit TestWindow(MakePages makePages = ui::makePages);

    /// Closes the window and opens a new one on the same workspace. Pointers to widgets are then stale.
    void restart();

    [[nodiscard]] ui::AppContext& context() const { return *context_; }
    [[nodiscard]] ui::MainWindow& window() const { return *window_; }
    /// For the test's own files.
    [[nodiscard]] const TempFolder& files() const { return files_; }

    /// The widget of that type and accessible name, a visible one first. Throws if there is none.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) const {
        return static_cast<Widget*>(
            findWidget(name, [](QWidget* one) { return dynamic_cast<Widget*>(one) != nullptr; }));
    }

    /// Throws unless a button of that accessible name is visible and enabled.
    void click(const QString& name) const;
    /// Drags a file onto the window, or onto a widget in it. False if it was refused.
    bool drop(const std::filesystem::path& file, QWidget* target = nullptr) const;
    /// Waits until every job has ended and its handlers have run. Throws after a minute.
    void finishJobs() const;
    /// The text of every visible label, a line each.
    [[nodiscard]] QString visibleText() const;

private:
    QWidget* findWidget(const QString& name, bool (*hasType)(QWidget*)) const;

    MakePages makePages_;
    TempFolder files_;
    std::unique_ptr<ui::AppContext> context_;
    std::unique_ptr<ui::MainWindow> window_;
};

}  // namespace li4::test
