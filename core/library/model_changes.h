#pragma once

#include <string>

#include "core/library/model_library.h"

/// Each of these happens whole or not at all, and refuses to pull a model from under an unfinished training.
namespace li4 {

/// Throws a UsageError unless the name is usable, and neither a model nor an unfinished training has it.
void requireNewModelName(const ModelLibrary& library, const std::string& name);

/// The default model stays the default. The starter keeps its name.
void renameModel(const ModelLibrary& library, const std::string& name, const std::string& newName);

/// Only a model of the workspace that gives verdicts.
void setDefaultModel(const ModelLibrary& library, const std::string& name);

/// What deleteModel would lose, for the user to read first. Throws what deleteModel would.
std::string deletionNotice(const ModelLibrary& library, const std::string& name);
/// Deletes a model of the workspace, and never touches the Hugging Face cache.
void deleteModel(ModelLibrary& library, const std::string& name);

/// The same pair for every revision of a hub model in the Hugging Face cache, which other programs share.
std::string cacheDeletionNotice(const ModelLibrary& library, const std::string& hubName);
void deleteFromCache(ModelLibrary& library, const std::string& hubName);

}  // namespace li4
