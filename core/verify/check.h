#pragma once

#include <span>
#include <vector>

#include "base/task.h"
#include "core/verify/prediction.h"
#include "datasets/example.h"

namespace li4 {

class Model;

/// Throws a UsageError if the claim is empty. Worth calling before a model is fetched for it.
void requireClaim(const Example& example);

/// Judges each passage on its own, in pieces if it is longer than the model reads.
CheckResult check(const Model& model, const Example& example, const Task& task);

/// What to do with a row that is longer than the model reads. The usual is Passages, but a model of the paper's
/// presets truncates, as in the paper.
enum class LongRows { Usual, Passages, Truncate };

/// One prediction per example, in their order. A row that fits the model is read in one pass.
std::vector<Prediction> predict(const Model& model, std::span<const Example> examples, LongRows longRows,
                                const Task& task);

/// The length of each example as the model reads it, had nothing been cut.
std::vector<int> tokenCounts(const Model& model, std::span<const Example> examples, const Task& task);
int tokenLimit(const Model& model);

}  // namespace li4
