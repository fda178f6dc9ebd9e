#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/workspace/data_store.h"
#include "datasets/read.h"

namespace li4 {

/// What DATA names.
struct DataReference {
    std::optional<DataSet> set;  ///< At the version asked for.
    std::filesystem::path file;  ///< If it is no data set.
    std::string split;           ///< Empty for all rows.
};

/// FILE, FOLDER, SET or SET@VERSION, and then perhaps ":SPLIT". A file goes before a set, and a set before a folder.
DataReference resolveData(const Workspace& workspace, const std::string& reference);

/// readExamples() on the file's split. For SciFact, "whole" and "marked" choose the evidence instead.
ReadReport readReferencedFile(const DataReference& data, ReadOptions options, const ExampleSink& sink,
                              const Task& task);

/// The last name in a path, also of "folder/" and ".".
std::string fileTitle(const std::filesystem::path& path);

/// The Error for a split that has no rows.
[[noreturn]] void throwNoSuchSplit(const std::string& data, const std::string& split,
                                   const std::vector<std::string>& splits);

}  // namespace li4
