#include "ui/data/rows_table.h"

#include <QHeaderView>

#include <algorithm>

namespace li4::ui {

RowsTable::RowsTable(const QString& accessibleName) : TableView(accessibleName) {
    setModel(model_);
    // Otherwise the header asks of every row whether it is selected, each time that it is painted.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model_, this));
    horizontalHeader()->setDefaultSectionSize(110);
}

void RowsTable::setSource(const std::vector<std::string>& otherColumns, RowsModel::Fetch fetch) {
    model_->setSource(otherColumns, std::move(fetch));
    for (const auto& [field, pixels] : {std::pair{Field::Label, 124},
                                        {Field::Claim, 300},
                                        {Field::Evidence, 300},
                                        {Field::Split, 70},
                                        {Field::Language, 84},
                                        {Field::Question, 220}}) {
        setColumnWidth(sectionOf(field), pixels);
    }
}

void RowsTable::setRows(const std::vector<RowNumber>& rows) {
    const int before = currentIndex().row();
    const RowNumber current = before < 0 ? 0 : model_->rows().at(before);
    model_->setRows(rows);
    if (before >= 0 && !currentIndex().isValid() && !rows.empty()) {
        const auto found = std::ranges::find(rows, current);
        const bool advance = found == rows.end() && hasFocus();
        if (found != rows.end() || advance) {
            const auto row = advance ? std::min<std::ptrdiff_t>(before, std::ssize(rows) - 1) : found - rows.begin();
            setCurrentIndex(model_->index(static_cast<int>(row), 0));
        }
    }
}

int RowsTable::sectionOf(Field field) const {
    return static_cast<int>(std::ranges::find(model_->columns(), RowsModel::Column(field)) - model_->columns().begin());
}

void RowsTable::showField(Field field, bool shown) {
    setColumnHidden(sectionOf(field), !shown);
}

std::vector<RowNumber> RowsTable::selectedRows() const {
    std::vector<int> places;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(), bottom = range.bottom(); row <= bottom; ++row) {
            places.push_back(row);
        }
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    std::vector<RowNumber> numbers;
    std::ranges::transform(places, std::back_inserter(numbers), [&](int row) { return model_->rows().at(row); });
    return numbers;
}

std::optional<StoredRow> RowsTable::currentRow() const {
    const StoredRow row = currentIndex().isValid() ? model_->rowAt(currentIndex().row()) : StoredRow();
    return row.number == 0 ? std::nullopt : std::optional(row);
}

}  // namespace li4::ui
