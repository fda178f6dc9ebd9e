#pragma once

#include "core/library/model_details.h"
#include "core/library/model_library.h"

/// These read a few small files of each model, and never the network.
namespace li4 {

/// The workspace's models, then the recommended ones, then the other usable ones in the Hugging Face cache.
std::vector<ModelDetails> listModels(const ModelLibrary& library);

/// One of those, or a folder. Throws if there is no such model on this machine or among the recommended.
ModelDetails describeModel(const ModelLibrary& library, const std::string& reference);

}  // namespace li4
