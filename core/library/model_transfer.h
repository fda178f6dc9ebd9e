#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/label.h"
#include "core/library/model_library.h"

/// Models into and out of a workspace. A failure or a cancel leaves no part of one, and nothing is overwritten.
namespace li4 {

/// Fetches a hub model or a model's shared encoder, or sets up the starter. Refuses an unsupported encoder.
ModelFiles downloadModel(ModelLibrary& library, const std::string& reference, const Task& task);

struct ModelImport {
    /// A folder or a file in it, a hub name or the address of its page, or a model of the workspace.
    std::string source;
    std::string name;           ///< Empty means suggestedName(source).
    std::vector<Label> labels;  ///< What each output of a checkpoint's classifier means. Empty trusts its config.
};

/// The last part of a path or of a hub name.
std::string suggestedName(const std::string& source);

/// "refuted,neutral,supported", in any of their usual spellings.
std::vector<Label> parseLabelOrder(const std::string& text);

/// Copies a model into the workspace, once it has loaded, and returns its name. Throws LabelsNeeded.
std::string importModel(ModelLibrary& library, const ModelImport& request, const Task& task);

/// Makes an LI4 model of an NLI checkpoint, in the way that the starter is made.
void makeLi4Model(ModelLibrary& library, const std::string& checkpoint, const std::string& name, const Task& task);

/// Writes the model with its encoder and a model card, as a new folder or in place of an empty one.
void exportModel(ModelLibrary& library, const std::string& reference, const std::filesystem::path& folder,
                 const Task& task);

}  // namespace li4
