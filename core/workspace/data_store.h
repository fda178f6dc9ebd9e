#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/task.h"
#include "core/workspace/workspace.h"
#include "datasets/example.h"

namespace li4 {

/// A row's place in its data set, from 1. It stays the same through edits, which ids need not: they may repeat.
using RowNumber = std::int64_t;

struct DataSet {
    std::int64_t id = 0;
    std::string name;
    std::string source;
    int version = 0;                   ///< 1 as imported, and one more for each change or undo.
    std::vector<std::string> columns;  ///< The user's other columns.
};

struct SplitSize {
    std::string name;  ///< Empty for the rows that have no split.
    std::int64_t rows = 0;
};

inline const std::string sampleDataName = "sample";

/// The workspace's data sets. For one thread.
class DataStore {
public:
    /// Gives a new workspace its sample set.
    explicit DataStore(Workspace workspace);

    /// By name.
    [[nodiscard]] std::vector<DataSet> sets() const;
    [[nodiscard]] std::optional<DataSet> find(const std::string& name) const;
    /// Throws if there is none.
    [[nodiscard]] DataSet get(const std::string& name) const;
    /// Train, dev and test, then the others. Takes a tenth of a second per million rows.
    [[nodiscard]] std::vector<SplitSize> splits(const DataSet& set) const;

    /// Stores the rows that `rows` gives, in short transactions. The set appears whole, or after an exception, a kill
    /// or a power cut not at all.
    DataSet create(const std::string& name, const std::string& source, const ExampleSource& rows) const;
    void rename(const DataSet& set, const std::string& name) const;
    /// With its history. This cannot be undone.
    void erase(const DataSet& set) const;

private:
    void addSample() const;
    void requireFreeName(const std::string& name) const;
    void purgeUnnamed() const;
    [[nodiscard]] std::filesystem::path importLock(std::int64_t set) const;

    Workspace workspace_;
    std::shared_ptr<SQLite::Database> database_;
};

/// Sorts train, dev and test first.
bool splitBefore(const std::string& left, const std::string& right);

}  // namespace li4
