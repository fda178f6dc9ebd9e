#pragma once

#include <memory>
#include <optional>

#include "core/fit/adamw.h"
#include "core/fit/recipe.h"
#include "core/model/head.h"

namespace li4 {

/// What is trained. Without an encoder, the head learns from statistics that were computed beforehand.
struct Network {
    std::shared_ptr<const Encoder> encoder;
    std::shared_ptr<const Head> head;
    Tensors encoderWeights, headWeights;  ///< Those that learn.
    bool bfloat16 = false;

    /// With a new head, and no encoder.
    static Network withNewHead(const HeadConfig& config, std::int64_t width, int seed, at::Device device);

    [[nodiscard]] at::Device device() const { return headWeights.begin()->second.device(); }
};

/// Examples as a network reads them: token ids if it has an encoder, and otherwise statistics.
struct FitRows {
    std::vector<ModelInput> inputs;
    at::Tensor statistics;
    at::Tensor targets;  ///< rows x labels, each row a distribution.
};

struct StepReport {
    double loss = 0;
    double rateFactor = 0;
    std::int64_t rows = 0;
    /// Of the output gates: the share of values beyond +-0.99, and a channel's mean deviation over the rows.
    std::optional<double> gateSaturation, gateSpread;
};

/// The loss or the gradient is no longer a number. The weights are as they were before the step.
class Diverged : public Error {
public:
    using Error::Error;
};

/// A training in progress, which its caller advances step by step. All randomness follows from the seed and the step,
/// so one that is restored from a snapshot goes on exactly as the original would have.
class Fitting {
public:
    Fitting(const Recipe& recipe, Network network, FitRows rows);

    [[nodiscard]] std::int64_t step() const { return step_; }
    [[nodiscard]] std::int64_t steps() const { return stepsPerEpoch_ * recipe_.epochs; }
    [[nodiscard]] std::int64_t stepsPerEpoch() const { return stepsPerEpoch_; }
    [[nodiscard]] double epoch() const { return static_cast<double>(step_) / static_cast<double>(stepsPerEpoch_); }
    [[nodiscard]] std::int64_t bestEpoch() const { return bestEpoch_; }
    /// An epoch has ended, and endEpoch is next.
    [[nodiscard]] bool awaitsScore() const { return step_ == (scoredEpochs_ + 1) * stepsPerEpoch_; }
    [[nodiscard]] bool done() const;

    StepReport advance();
    /// Keeps the weights, and says so, if `score` is the best so far. Of equal scores, the later wins.
    bool endEpoch(double score);
    /// Ends the training with the weights of the best epoch, if one has ended.
    void restoreBest();

    /// rows x labels, by the present weights.
    [[nodiscard]] at::Tensor probabilities(const FitRows& rows, const Task& task, const Progress& progress) const;
    [[nodiscard]] const Network& network() const { return network_; }

    [[nodiscard]] Tensors snapshot() const;
    void restore(const Tensors& snapshot);

private:
    [[nodiscard]] std::vector<std::int64_t> rowsOfStep();
    StepReport computeGradients(std::span<const std::int64_t> rows);

    Recipe recipe_;
    Network network_;
    FitRows rows_;
    AdamW optimiser_;
    Tensors weights_, best_;
    std::int64_t stepsPerEpoch_;
    std::int64_t microBatchTokens_;
    std::int64_t step_ = 0;
    std::int64_t scoredEpochs_ = 0;
    std::int64_t bestEpoch_ = 0;
    double bestScore_ = 0;
    at::Tensor order_;  ///< Of the rows in the present epoch.
};

}  // namespace li4
