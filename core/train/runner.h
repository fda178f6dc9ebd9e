#pragma once

#include "core/library/model_library.h"
#include "core/train/run.h"

namespace li4 {

/// Trains the runs that have not ended, in order, and records their results in the store and in `training`.
/// The caller holds the training's lock.
void trainRuns(ModelLibrary& library, Training& training, const Task& task);

}  // namespace li4
