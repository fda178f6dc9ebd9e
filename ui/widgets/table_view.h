#pragma once

#include <QTableView>

namespace li4::ui {

/// A table of one-line rows that are selected whole. Tab leaves it, and Ctrl+C copies the current cell.
/// Its model should pass tooltips through plainToolTip().
class TableView : public QTableView {
public:
    explicit TableView(const QString& accessibleName);
};

}  // namespace li4::ui
