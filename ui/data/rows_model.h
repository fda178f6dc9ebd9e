#pragma once

#include <QAbstractTableModel>
#include <QCache>

#include "core/workspace/data_rows.h"

namespace li4::ui {

/// Holds only the numbers of its rows, and reads the rows a page at a time as they come on view.
class RowsModel : public QAbstractTableModel {
public:
    using Column = decltype(RowQuery::sortBy);
    /// Must keep to the order of the numbers, and may pass over some.
    using Fetch = std::function<void(std::span<const RowNumber>, const DataRows::Visitor&)>;

    using QAbstractTableModel::QAbstractTableModel;

    /// Leaves it without rows.
    void setSource(const std::vector<std::string>& otherColumns, Fetch fetch);
    /// Keeps a view's place and selection if the rows begin as before.
    void setRows(const std::vector<RowNumber>& rows);

    [[nodiscard]] const std::vector<RowNumber>& rows() const { return rows_; }
    /// Empty if it has been removed since, or cannot be read.
    [[nodiscard]] StoredRow rowAt(int row) const { return cached(row); }
    [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] const StoredRow& cached(int row) const;

    Fetch fetch_;
    std::vector<Column> columns_;
    std::vector<RowNumber> rows_;
    mutable QCache<int, std::vector<StoredRow>> pages_{16};
};

/// "Claim"
QString fieldTitle(Field field);

}  // namespace li4::ui
