#pragma once

#include <functional>

#include "core/library/model_library.h"
#include "core/train/run.h"

namespace li4 {

/// Makes a run's model the training's, unless another of its runs did as well on dev. `write` creates the model's
/// folder at the path that it is given. Never replaces a model that came from anywhere else.
void offerModel(const ModelLibrary& library, const Training& training, double devAccuracy,
                const std::function<void(const std::filesystem::path&)>& write);

}  // namespace li4
