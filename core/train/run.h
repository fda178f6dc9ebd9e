#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/metrics.h"
#include "core/train/plan.h"

namespace li4 {

/// Interrupted and cancelled runs can be resumed. A failed one diverged, and would do so again.
enum class RunState { Queued, Running, Finished, Interrupted, Cancelled, Failed };

inline constexpr std::array<std::string_view, 6> runStateNames{"queued",      "running",   "finished",
                                                               "interrupted", "cancelled", "failed"};

constexpr std::string_view nameOf(RunState state) {
    return runStateNames.at(static_cast<std::size_t>(state));
}

struct Run {
    std::int64_t id = 0;
    Variant variant;
    RunState state = RunState::Queued;
    /// Why the run stopped, or what is wrong with its model. Empty if all is well.
    std::string message;
    std::int64_t steps = 0;  ///< Planned.
    std::int64_t bestEpoch = 0;
    double seconds = 0;
    std::optional<Metrics> dev, test;  ///< At the best epoch.

    [[nodiscard]] bool ended() const { return state == RunState::Finished || state == RunState::Failed; }
    [[nodiscard]] bool active() const { return state == RunState::Queued || state == RunState::Running; }
};

/// The rows that a training saw.
struct DataRecord {
    std::string name;
    std::string version;
    std::int64_t rows = 0;
};

/// A plan that was started, with its runs. It leaves one model, under its name: that of the best run on dev.
struct Training {
    std::string id;
    std::string created;  ///< UTC, as 2027-01-31T09:30:00Z.
    Plan plan;            ///< With the number of labels, the token limit and the encoder's rate filled in.
    std::string encoderHash;
    bool premiseLayout = false;  ///< The encoder reads the evidence before the claim.
    bool bfloat16 = false;
    DataRecord train, dev, test;  ///< `test` has no rows if there is none.
    std::vector<std::string> warnings;
    std::vector<Run> runs;

    /// Where runs are compared: on test if there is one, else on dev.
    [[nodiscard]] const DataRecord& scoredOn() const { return test.rows > 0 ? test : dev; }
};

/// The mean of the steps since the point before.
struct CurvePoint {
    std::int64_t step = 0;
    double epoch = 0;
    double loss = 0;
    double learningRate = 0;  ///< The encoder's, or the head's where the encoder is frozen.
    double rowsPerSecond = 0;
    std::int64_t memoryBytes = 0;
    /// Of the output gates: the share of values beyond +-0.99, and a channel's mean deviation over the claims.
    std::optional<double> gateSaturation, gateSpread;
    std::optional<double> devAccuracy, devMacroF1;  ///< At the end of an epoch.
};

}  // namespace li4
