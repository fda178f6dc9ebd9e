#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/data/selection.h"
#include "datasets/public_sets.h"
#include "datasets/read_report.h"
#include "datasets/write.h"

namespace li4 {

struct Preview {
    ReadReport report;
    std::vector<Example> firstRows;
};

/// What an import with these options would do. Reads the whole file, so that its counts are true.
Preview previewImport(const std::filesystem::path& file, const ReadOptions& options, const Task& task);

/// The file's name without its endings, made unlike every data set's.
std::string suggestedName(const Workspace& workspace, const std::filesystem::path& file);

struct Imported {
    DataSet set;
    ReadReport report;
};

/// All or nothing. `reference` is a file or a folder, perhaps followed by ":SPLIT". An empty name takes the suggested.
Imported importData(const Workspace& workspace, const std::string& reference, const std::string& name,
                    const ReadOptions& options, const Task& task);

/// Downloads a set's files, from `mirror` if that names a folder on a server, and imports them.
Imported downloadPublicSet(const Workspace& workspace, const PublicSet& set, const std::string& name,
                           const std::string& mirror, const Task& task);

/// writeExamples(), with the old label of each corrected row in a column imported_label.
std::int64_t exportData(const Selection& rows, const std::filesystem::path& file, const Predictor& predict = {});

}  // namespace li4
