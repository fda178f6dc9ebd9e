#include "ui/data/rows_model.h"

#include <algorithm>

#include "ui/data/controls.h"
#include "ui/theme/icons.h"
#include "ui/widgets/basics.h"

namespace li4::ui {

namespace {

constexpr int pageRows = 64;

QString labelCell(const StoredRow& row) {
    if (row.importedLabel && row.importedLabel != row.example.label) {
        return QString("%1 (was %2)").arg(labelText(row.example.label), labelText(row.importedLabel));
    }
    return row.example.label ? labelText(row.example.label) : "";
}

std::string cellText(const Example& example, const RowsModel::Column& column) {
    if (const auto* name = std::get_if<std::string>(&column)) {
        const auto found = std::ranges::find(example.columns, *name, [](const auto& each) { return each.first; });
        return found == example.columns.end() ? "" : found->second;
    }
    return textOf(example, std::get<Field>(column));
}

}  // namespace

QString fieldTitle(Field field) {
    const QString name = qt(nameOf(field));
    return name.front().toUpper() + name.mid(1);
}

void RowsModel::setSource(const std::vector<std::string>& otherColumns, Fetch fetch) {
    beginResetModel();
    fetch_ = std::move(fetch);
    columns_ = {Field::Label, Field::Claim, Field::Evidence, Field::Split, Field::Language, Field::Question, Field::Id};
    columns_.insert(columns_.end(), otherColumns.begin(), otherColumns.end());
    rows_.clear();
    pages_.clear();
    endResetModel();
}

void RowsModel::setRows(const std::vector<RowNumber>& rows) {
    const int before = rowCount();
    const int kept = std::ranges::mismatch(rows_, rows).in1 == rows_.end() ? before : 0;
    if (kept < before) {
        beginRemoveRows({}, 0, before - 1);
        rows_.clear();
        endRemoveRows();
    }
    if (std::ssize(rows) > kept) {
        beginInsertRows({}, kept, static_cast<int>(rows.size()) - 1);
        rows_ = rows;
        pages_.clear();
        endInsertRows();
    }
    pages_.clear();
    if (kept > 0) {
        emit dataChanged(index(0, 0), index(kept - 1, columnCount() - 1));
    }
}

const StoredRow& RowsModel::cached(int row) const {
    const int page = row / pageRows;
    if (!pages_.contains(page)) {
        const std::span rest = std::span(rows_).subspan(static_cast<std::size_t>(page) * pageRows);
        const std::span numbers = rest.first(std::min<std::size_t>(rest.size(), pageRows));
        auto rows = std::make_unique<std::vector<StoredRow>>(numbers.size());
        try {
            fetch_(numbers, [&](StoredRow one) {
                const auto place = std::ranges::find(numbers, one.number) - numbers.begin();
                rows->at(place) = std::move(one);
            });
        } catch (const std::exception& error) {
            // Qt's painting cannot pass an exception on.
            rows->assign(numbers.size(), {.example = {.claim = std::string("Cannot be read: ") + error.what()}});
        }
        pages_.insert(page, rows.release());
    }
    return pages_[page]->at(row % pageRows);
}

int RowsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RowsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::DecorationRole)) {
        return {};
    }
    const StoredRow& row = cached(index.row());
    const Column& column = columns_.at(index.column());
    const bool isLabel = column == Column(Field::Label);
    if (role == Qt::DecorationRole) {
        return isLabel && row.example.label ? verdictIcon(verdictOf(*row.example.label)) : QVariant();
    }
    // Laying out a whole document to show its first words would slow the scrolling.
    constexpr int longest = 2000;
    const QString text = isLabel ? labelCell(row) : qt(cellText(row.example, column)).left(longest);
    return role == Qt::DisplayRole ? text.simplified() : plainToolTip(text);
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 || section >= columnCount()) {
        return {};
    }
    const auto* name = std::get_if<std::string>(&columns_[section]);
    return name != nullptr ? qt(*name) : fieldTitle(std::get<Field>(columns_[section]));
}

}  // namespace li4::ui
