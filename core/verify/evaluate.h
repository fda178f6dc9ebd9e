#pragma once

#include "core/analysis/metrics.h"
#include "core/data/load.h"
#include "core/verify/check.h"

namespace li4 {

struct EvaluationOptions {
    LongRows longRows = LongRows::Usual;
    /// Score only the supported and refuted rows, by the likelier of those two verdicts.
    bool twoWay = false;
};

struct Evaluation {
    Metrics metrics;
    std::vector<std::string> warnings;
};

/// Scores the rows that have a label.
Evaluation evaluate(const Model& model, LoadedData data, const EvaluationOptions& options, const Task& task);

}  // namespace li4
