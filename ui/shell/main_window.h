#pragma once

#include <QMainWindow>

#include "ui/shell/pages.h"

class QDropEvent;
class QStackedWidget;

namespace li4::ui {

class MainWindow : public QMainWindow {
public:
    /// Takes over the pages.
    MainWindow(AppContext& context, std::vector<PageEntry> pages);

    [[nodiscard]] Page* currentPage() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void showPage(PageId id);
    [[nodiscard]] const PageEntry* pageThatTakes(const QString& path) const;
    bool routeFiles(QDropEvent& event);

    AppContext& context_;
    std::vector<PageEntry> pages_;
    QStackedWidget* stack_;
};

}  // namespace li4::ui
