#pragma once

#include <QPlainTextEdit>

#include "ui/data/open_set.h"
#include "ui/data/rows_table.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

/// The table of the open set, with its filters, the current row in full, and what can be done to rows.
class RowsPanel : public Card {
public:
    explicit RowsPanel(OpenSet& openSet);

    [[nodiscard]] const RowsTable& table() const { return *table_; }

private:
    /// A button, and a shortcut that works while `scope` or something in it has the focus.
    QAction* addCommand(const QString& text, const QKeySequence& keys, QWidget* scope,
                        const std::function<void()>& work);
    void addLabelMenu();
    void addCommands();
    void showSet();
    void sortBy(int section);
    void showRows(const std::vector<RowNumber>& rows, bool complete);
    void showCurrent();
    void showHistory();
    void openInCheck();

    OpenSet& openSet_;
    RowsTable* table_ = new RowsTable("Rows");
    QPlainTextEdit* detail_ = new QPlainTextEdit;
    QLabel* count_ = new ElidedLabel({}, "muted");
    QHBoxLayout* commands_ = new QHBoxLayout;
    std::vector<QAction*> needRow_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
};

}  // namespace li4::ui
