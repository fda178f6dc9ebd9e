#include "core/train/curve_recorder.h"

#include "core/kernels/memory.h"

namespace li4 {

CurveRecorder::CurveRecorder(RunStore& store, const Run& run, double fullRate, Device device)
    : store_(store), run_(run), fullRate_(fullRate), device_(std::move(device)) {}

void CurveRecorder::addStep(const Fitting& fitting, const StepReport& report, double seconds) {
    lossSum_ += report.loss * static_cast<double>(report.rows);
    rows_ += static_cast<double>(report.rows);
    seconds_ += seconds;
    constexpr std::int64_t usualPoints = 200;
    constexpr std::int64_t longestStride = 50;
    const std::int64_t stride = std::clamp<std::int64_t>(fitting.steps() / usualPoints, 1, longestStride);
    // An epoch's last point takes the odd steps in, as a mean of fewer steps would stick out.
    const std::int64_t place = fitting.step() % fitting.stepsPerEpoch();
    if (place != 0 && (place % stride != 0 || fitting.stepsPerEpoch() - place < stride)) {
        return;
    }
    unsaved_.push_back({.step = fitting.step(),
                        .epoch = fitting.epoch(),
                        .loss = lossSum_ / rows_,
                        .learningRate = fullRate_ * report.rateFactor,
                        .rowsPerSecond = rows_ / seconds_,
                        .memoryBytes = memoryInUse(device_),
                        .gateSaturation = report.gateSaturation,
                        .gateSpread = report.gateSpread});
    lossSum_ = rows_ = seconds_ = 0;
    if (std::chrono::steady_clock::now() - lastFlush_ > std::chrono::milliseconds(500)) {
        flush();
    }
}

void CurveRecorder::addScore(const Metrics& dev) {
    // A run that was interrupted while it scored an epoch finds that epoch's point in the store.
    if (unsaved_.empty()) {
        unsaved_.push_back(store_.curve(run_).back());
    }
    unsaved_.back().devAccuracy = dev.accuracy;
    unsaved_.back().devMacroF1 = dev.macroF1;
    flush();
}

void CurveRecorder::flush() {
    store_.atomically([&] { store_.addPoints(run_, unsaved_); });
    unsaved_.clear();
    lastFlush_ = std::chrono::steady_clock::now();
}

}  // namespace li4
