#pragma once

#include <chrono>

#include "core/fit/fitting.h"
#include "core/train/run_store.h"

namespace li4 {

/// Turns a run's steps into a curve of a few hundred points, which reach the store twice a second.
class CurveRecorder {
public:
    CurveRecorder(RunStore& store, const Run& run, double fullRate, Device device);

    void addStep(const Fitting& fitting, const StepReport& report, double seconds);
    /// For the epoch that the last step ended.
    void addScore(const Metrics& dev);
    void flush();

private:
    RunStore& store_;
    const Run& run_;
    double fullRate_;
    Device device_;
    double lossSum_ = 0;
    double rows_ = 0;
    double seconds_ = 0;
    std::vector<CurvePoint> unsaved_;
    std::chrono::steady_clock::time_point lastFlush_;
};

}  // namespace li4
