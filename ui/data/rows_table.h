#pragma once

#include "ui/data/rows_model.h"
#include "ui/widgets/table_view.h"

namespace li4::ui {

/// A table over its own RowsModel.
class RowsTable : public TableView {
public:
    explicit RowsTable(const QString& accessibleName);

    [[nodiscard]] RowsModel& rows() const { return *model_; }
    void setSource(const std::vector<std::string>& otherColumns, RowsModel::Fetch fetch);
    /// The current row stays current. If it has gone, the row now in its place is.
    void setRows(const std::vector<RowNumber>& rows);
    void showField(Field field, bool shown);

    [[nodiscard]] std::vector<RowNumber> selectedRows() const;
    [[nodiscard]] std::optional<StoredRow> currentRow() const;

private:
    [[nodiscard]] int sectionOf(Field field) const;

    RowsModel* model_ = new RowsModel(this);
};

}  // namespace li4::ui
