#pragma once

#include "core/library/model_library.h"
#include "core/train/training_rows.h"

namespace li4 {

/// Saves a plan so that it runs on another machine. Its rows go into a folder beside the file, and so does its encoder
/// unless that is on the hub. The file names them by relative paths.
void writeConfigFile(const std::filesystem::path& file, ModelLibrary& library, Plan plan, const TrainingRows& rows,
                     const Task& task);

/// Settings that the file leaves out are those of the Balanced preset, or of Quick if it says "frozen".
Plan readConfigFile(const std::filesystem::path& file, const Device& device);

}  // namespace li4
