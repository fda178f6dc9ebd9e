#pragma once

#include "core/library/model_library.h"
#include "core/train/run.h"

namespace li4 {

struct ImportedRuns {
    std::vector<Training> trainings;  ///< Each with only the runs that were new here.
    std::vector<std::string> warnings;
};

/// Copies the ended runs of another workspace, with their curves and models. Runs of one sweep that were trained in
/// several workspaces come together again. Importing a folder twice adds nothing.
ImportedRuns importRuns(ModelLibrary& library, const std::filesystem::path& folder, const Task& task);

}  // namespace li4
