#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/task.h"
#include "datasets/read_options.h"
#include "datasets/tables/record.h"

namespace li4 {

/// Where a table is, which tells a layout its language, its split and where its other files are.
struct TablePlace {
    std::filesystem::path file;
    std::string part;

    /// "train", "dev" or "test" if the table's name says so.
    [[nodiscard]] std::string split() const;
};

/// The form in which a public set is released.
struct Layout {
    std::string name;  ///< Empty for an ordinary table.
    /// Rewrites a record as ordinary ones. One that does not follow the layout comes back with a problem.
    std::function<std::vector<Record>(Record)> flatten;
};

inline const std::string sciFactLayout = "SciFact";

/// Tells the layout from the first records. `named` is false for a table without a header.
Layout findLayout(std::span<const Record> head, bool named, const TablePlace& place, const ReadOptions& options,
                  const Task& task);

/// True of the files of an official archive that only repeat its others.
bool repeatsOtherParts(const std::string& part);

}  // namespace li4
