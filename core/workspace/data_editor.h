#pragma once

#include <functional>
#include <span>

#include "core/workspace/data_store.h"

namespace li4 {

struct DataChange {
    int version = 0;
    std::string description;
    std::string time;  ///< UTC, as "2020-03-31 14:05:00".
};

struct DataHistory {
    std::vector<DataChange> changes;
    /// What undo() would take back, and what redo() would do again.
    std::optional<DataChange> undoable;
    std::optional<DataChange> redoable;
};

/// Changes the rows of a data set. Each call that changes anything makes one version, or none if it fails. For one
/// thread.
class DataEditor {
public:
    DataEditor(const Workspace& workspace, const DataSet& set) : database_(workspace.connect()), set_(set.id) {}

    /// An example without an id gets one.
    RowNumber add(Example example);
    /// Replaces all of a row but its imported label.
    void edit(RowNumber row, Example example);

    /// These return the number of rows that changed.
    std::int64_t relabel(std::span<const RowNumber> rows, std::optional<Label> label);
    std::int64_t remove(std::span<const RowNumber> rows);
    std::int64_t setSplits(std::span<const RowNumber> rows, const std::function<std::string(std::size_t)>& splitOf,
                           const std::string& description);

    /// These return what was undone or done again, and throw if there is nothing.
    std::string undo();
    std::string redo();

    [[nodiscard]] DataHistory history() const;

private:
    std::string revert(const char* kind, std::optional<DataChange> DataHistory::* which);

    std::shared_ptr<SQLite::Database> database_;
    std::int64_t set_;
};

}  // namespace li4
