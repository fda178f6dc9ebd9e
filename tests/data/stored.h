#pragma once

#include <gmock/gmock.h>

#include "core/data/load.h"
#include "core/data/transfer.h"
#include "core/workspace/data_editor.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

namespace li4::test {

/// A new workspace.
class Stored : public testing::Test {
public:
    DataSet import(const std::string& csv, const std::string& name = "set") {
        return importData(workspace, folder.write("rows.csv", csv), name, {}, task).set;
    }
    [[nodiscard]] LoadedData load(const std::string& reference) const { return loadData(workspace, reference, task); }
    [[nodiscard]] std::vector<RowNumber> select(const RowFilter& filter) const {
        return selectRows(workspace, store.get("set"), filter, task);
    }

    TempFolder folder;
    Workspace workspace{folder.path() / "workspace"};
    DataStore store{workspace};
    Task task;
};

}  // namespace li4::test
