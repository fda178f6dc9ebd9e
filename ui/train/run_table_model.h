#pragma once

#include <QAbstractTableModel>
#include <QFontMetrics>

#include <memory>
#include <set>

#include "core/train/run.h"

namespace li4::ui {

struct RunRow {
    const Training* training = nullptr;
    const Run* run = nullptr;
};

/// A row for each run, with a box to tick. Qt::UserRole holds the value to sort by.
class RunTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Changes rows in place, so that the selection and the scroll position stay.
    void setTrainings(std::shared_ptr<const std::vector<Training>> trainings);
    /// A pause is known only to the queue, since the run stays on record as running.
    void setPaused(const std::string& trainingName);

    /// In the order in which they were made, and valid until the next setTrainings().
    [[nodiscard]] const std::vector<RunRow>& rows() const { return rows_; }
    [[nodiscard]] bool ticked(const RunRow& row) const { return ticked_.contains(row.run->id); }
    void untickAll();

    /// The columns that come first are no wider than their texts need, so that more of the rest is on view.
    [[nodiscard]] int columnWidth(int column, const QFontMetrics& font) const;
    /// Sorted downwards, it has the newest training first, with its runs in their own order.
    static int startedColumn();

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void announceAll(int lastColumn, const QList<int>& roles = {});

    std::shared_ptr<const std::vector<Training>> trainings_;
    std::vector<RunRow> rows_;
    std::set<std::int64_t> ticked_;
    std::string paused_;
};

}  // namespace li4::ui
