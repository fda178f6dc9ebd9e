#pragma once

#include <span>

#include "core/train/run_store.h"

namespace li4 {

/// Finished runs that differ only in their seed, scored on test if they have one, else on dev.
struct RunGroup {
    std::string name;  ///< Of the first training that it draws on.
    Plan plan;         ///< With the head of these runs.
    DataRecord train, split;
    std::vector<Run> runs;
    double accuracy = 0;  ///< This and the next three are means over the runs.
    double macroPrecision = 0;
    double macroRecall = 0;
    double macroF1 = 0;
    double deviation = 0;  ///< The sample standard deviation of the runs' accuracies; 0 for one run.
    Interval interval;     ///< Of the mean accuracy, from a bootstrap over the split's claims.
};

/// Where a run is compared with others. Nothing until it has finished.
std::optional<Metrics> comparedScore(const Run& run);

/// In the order of their first runs.
std::vector<RunGroup> groupRuns(const RunStore& store, std::span<const Training> trainings);

/// Accuracy against k: a line of the paper's Figure 3.
struct KCurve {
    std::vector<RunGroup> points;  ///< By rising k.
    /// Whether the differences along the line are more than the seeds explain, as a sentence. Empty under two points.
    std::string finding;
};

KCurve kCurve(const RunStore& store, const Training& sweep);

/// The rows of the paper's Table 5 that a sweep has: LI4, without IIRF, without FLEM, and the plain head.
std::vector<RunGroup> ablations(const RunStore& store, const Training& sweep);

}  // namespace li4
