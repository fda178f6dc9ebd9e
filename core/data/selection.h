#pragma once

#include <string>
#include <vector>

#include "core/workspace/data_rows.h"
#include "datasets/read_options.h"

namespace li4 {

struct RowFilter {
    /// See Repeats. Unless the query sorts, rows that are alike come next to each other.
    enum class Repeated { Any, Duplicates, ExtraCopies, Conflicts };

    RowQuery query;
    Repeated repeated = Repeated::Any;
    std::vector<RowNumber> rows;  ///< Only these, if any are given.

    bool operator==(const RowFilter&) const = default;
};

std::vector<RowNumber> selectRows(const Workspace& workspace, const DataSet& set, const RowFilter& filter,
                                  const Task& task);

/// Rows that can be gone through more than once, while the task lives. A data set's are read as they are needed.
struct Selection {
    std::function<void(const DataRows::Visitor&)> forEach;
    std::optional<DataSet> set;
    std::vector<std::string> warnings;
    std::filesystem::path file;  ///< Where the rows come from, if not from a data set.

    [[nodiscard]] ExampleSource examples() const;
};

/// The rows that `reference` names, as for loadData(). A filter needs the latest version of a data set.
Selection selectData(const Workspace& workspace, const std::string& reference, const ReadOptions& options,
                     const RowFilter& filter, const Task& task);

Selection selectionOf(const Workspace& workspace, const DataSet& set, const Task& task);
Selection selectionOf(const Workspace& workspace, const DataSet& set, std::vector<RowNumber> rows, const Task& task);

}  // namespace li4
