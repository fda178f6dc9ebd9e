#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "base/task.h"
#include "datasets/tables/record.h"

namespace li4 {

/// A CSV or JSON file, or a sheet.
struct Table {
    std::string name;  ///< For messages: "faviq.zip/a_set/dev.jsonl".
    std::string part;  ///< Its place in an archive, folder or workbook: "a_set/dev.jsonl". Empty for a plain file.
    bool hidden = false;
    /// Call at most once, and only during the visit.
    std::function<Records()> open;
};

struct TableOptions {
    std::string encoding;
    HeaderRules header;
};

/// Visits each table of a file, an archive, a workbook or a folder, and reports progress as they are read.
void forEachTable(const std::filesystem::path& path, const TableOptions& options,
                  const std::function<void(const Table&)>& visit, const Task& task);

}  // namespace li4
