#pragma once

#include "app/cli/context.h"
#include "core/train/run.h"

namespace li4 {

/// The scores of a run, or the curve and the tables of a sweep, with the paper's figures where it has any.
void printTraining(Context& context, const Training& training);

/// A line for each run.
void printRuns(const Context& context, const Training& training);

}  // namespace li4
