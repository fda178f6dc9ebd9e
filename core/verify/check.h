#pragma once

#include <span>
#include <vector>

#include "base/task.h"
#include "core/verify/prediction.h"
#include "datasets/example.h"

namespace li4 {

class Model;

/// Judges each passage on its own, in pieces if it is longer than the model reads. An empty claim is a UsageError.
CheckResult check(const Model& model, const Example& example, const Task& task);

/// What to do with a row that is longer than the model reads.
enum class LongRows { Passages, Truncate };

/// One prediction per example, in their order. A row that fits the model is read in one pass.
std::vector<Prediction> predict(const Model& model, std::span<const Example> examples, LongRows longRows,
                                const Task& task);

}  // namespace li4
