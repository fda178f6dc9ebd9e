#pragma once

#include <string>
#include <vector>

#include "base/task.h"
#include "core/workspace/workspace.h"
#include "datasets/example.h"
#include "datasets/read_options.h"

namespace li4 {

/// Rows in input order, with the user's corrections applied.
struct LoadedData {
    std::string name;  ///< What a score calls its split: "sample:dev", or a file's name.
    /// Changes whenever the rows do, and a run records it. A data set's starts with its version's number, as in
    /// "3-9f2c...", and "NAME@3" loads those rows again.
    std::string version;
    std::vector<Example> examples;
    std::vector<std::string> warnings;  ///< How a file was read, and the rows that were skipped.
};

/// `reference` is a file, the name of a data set in the workspace, or either followed by ":SPLIT".
/// `options` apply to a file.
LoadedData loadData(const Workspace& workspace, const std::string& reference, const Task& task,
                    const ReadOptions& options = {});

}  // namespace li4
