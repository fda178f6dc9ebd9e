#pragma once

#include <functional>
#include <span>
#include <variant>

#include "core/workspace/data_store.h"
#include "datasets/fields.h"

namespace li4 {

struct StoredRow {
    RowNumber number = 0;
    Example example;
    std::optional<Label> importedLabel;
    bool edited = false;  ///< Its text was changed, or it was added.
};

/// Rows must meet every condition that is set.
struct RowQuery {
    /// Each word must occur somewhere in the row, in any letter case. No character is special.
    std::string search;
    /// An inner value that is absent asks for the rows without a label.
    std::optional<std::optional<Label>> label;
    std::optional<std::string> split;
    std::optional<std::string> language;
    std::optional<std::string> id;
    bool corrected = false;
    bool withoutEvidence = false;

    /// A field or one of the user's columns; by default, the row's number. Numbers sort as numbers, before text.
    std::variant<std::monostate, Field, std::string> sortBy;
    bool descending = false;
    std::optional<int> limit;

    bool operator==(const RowQuery&) const = default;
};

/// Reads the rows of a data set. For one thread.
class DataRows {
public:
    using Visitor = std::function<void(StoredRow)>;

    DataRows(const Workspace& workspace, DataSet set) : database_(workspace.connect()), set_(std::move(set)) {}

    /// In their order, as they were at the version of the DataSet given.
    void forEach(const Visitor& visit, const Task& task) const;

    /// The rest see the latest version. A number that has no row is passed over, but at() throws.
    [[nodiscard]] StoredRow at(RowNumber number) const;
    void forEach(std::span<const RowNumber> numbers, const Visitor& visit, const Task& task) const;
    [[nodiscard]] std::vector<RowNumber> select(const RowQuery& query, const Task& task) const;

private:
    std::shared_ptr<SQLite::Database> database_;
    DataSet set_;
};

}  // namespace li4
