#pragma once

#include <map>
#include <set>

#include "core/train/comparison.h"
#include "core/train/published.h"

namespace li4::ui {

struct SweepResult {
    Training sweep;
    KCurve curve;
    std::vector<RunGroup> ablations;
    std::optional<Published> published;
};

/// What the Train page shows of the workspace. A part that has not changed keeps its pointer.
struct RunReport {
    using Curve = std::vector<CurvePoint>;
    using Sweeps = std::vector<std::shared_ptr<const SweepResult>>;

    std::shared_ptr<const std::vector<Training>> trainings = std::make_shared<std::vector<Training>>();
    std::map<std::int64_t, std::shared_ptr<const Curve>> curves;  ///< By run: the wanted ones, and the running ones.
    Sweeps sweeps;                                                ///< Oldest first.
    std::shared_ptr<const std::vector<RunGroup>> means;
    std::string error;

    bool operator==(const RunReport&) const = default;
};

/// Curves and bootstraps take time, so only those on view are read.
struct Wanted {
    std::set<std::int64_t> curves;
    bool sweeps = false;
    bool means = false;

    bool operator==(const Wanted&) const = default;
};

/// Keeps a report up to date. For one thread.
class RunReader {
public:
    explicit RunReader(Workspace workspace) : workspace_(std::move(workspace)) {}

    const RunReport& read(const Wanted& wanted);

private:
    void readCurves(const Wanted& wanted, bool runsChanged);
    void readSweeps();
    void readMeans();

    Workspace workspace_;
    std::optional<RunStore> store_;
    RunReport report_;
    std::vector<std::int64_t> runsInMeans_;
};

}  // namespace li4::ui
