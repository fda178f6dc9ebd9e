#include "core/fit/fitting.h"

#include <ATen/TensorOperators.h>
#include <ATen/core/grad_mode.h>
#include <ATen/ops/randperm.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "core/kernels/memory.h"

namespace li4 {

namespace {

enum class Purpose : std::uint8_t { Head, Order, Dropout };

std::uint64_t seedFor(int seed, Purpose purpose, std::int64_t count) {
    std::array<std::uint32_t, 1> mixed{};
    std::seed_seq{std::int64_t{seed}, static_cast<std::int64_t>(purpose), count}.generate(mixed.begin(), mixed.end());
    return mixed[0];
}

void measureGates(const std::vector<GateCall>& calls, StepReport& report) {
    if (calls.empty()) {
        return;
    }
    std::vector<at::Tensor> outputs;
    outputs.reserve(calls.size());
    for (const GateCall& call : calls) {
        outputs.push_back(call.gates.back());
    }
    const at::Tensor gates = at::stack(outputs).to(at::kFloat);
    report.gateSaturation = (gates.abs() > 0.99).to(at::kFloat).mean().item<double>();
    if (gates.size(1) > 1) {
        report.gateSpread = (gates - gates.mean(1, true)).square().mean(1).sqrt().mean().item<double>();
    }
}

}  // namespace

Network Network::withNewHead(const HeadConfig& config, std::int64_t width, int seed, at::Device device) {
    Weights weights(initialHeadWeights(config, width, seedFor(seed, Purpose::Head, 0)), "A new head", device);
    Network network{.head = makeHead(config, width, weights, Learns::Yes)};
    network.headWeights = weights.learning();
    return network;
}

Fitting::Fitting(const Recipe& recipe, Network network, FitRows rows)
    : recipe_(recipe),
      network_(std::move(network)),
      rows_(std::move(rows)),
      stepsPerEpoch_(recipe.stepsPerEpoch(rows_.targets.size(0))),
      microBatchTokens_(
          network_.encoder ? microBatchTokens(network_.encoder->config().width, network_.device().is_cuda()) : 0) {
    const auto add = [&](const Tensors& weights, const std::string& prefix, double rate) {
        optimiser_.add(weights, prefix, rate, recipe_.weightDecay);
        for (const auto& [name, weight] : weights) {
            weights_[prefix + name] = weight.detach();
        }
    };
    add(network_.encoderWeights, "encoder/", recipe_.encoderRate);
    add(network_.headWeights, "head/", recipe_.headRate);
}

bool Fitting::done() const {
    return scoredEpochs_ == recipe_.epochs || (recipe_.patience > 0 && scoredEpochs_ - bestEpoch_ >= recipe_.patience);
}

std::vector<std::int64_t> Fitting::rowsOfStep() {
    const std::int64_t place = step_ % stepsPerEpoch_;
    if (place == 0 || !order_.defined()) {
        const std::uint64_t seed = seedFor(recipe_.seed, Purpose::Order, step_ / stepsPerEpoch_);
        order_ = at::randperm(rows_.targets.size(0), makeGenerator(at::kCPU, seed), at::kLong);
    }
    const std::int64_t* order = order_.const_data_ptr<std::int64_t>();
    // The steps share the rows evenly. A last step on the few that are left over would jolt the weights just before
    // they are scored.
    const auto start = [&](std::int64_t step) { return order + step * order_.size(0) / stepsPerEpoch_; };
    std::vector<std::int64_t> rows(start(place), start(place + 1));
    if (network_.encoder) {
        std::ranges::stable_sort(rows, {}, [&](std::int64_t row) { return rows_.inputs[row].ids.size(); });
    }
    return rows;
}

StepReport Fitting::computeGradients(std::span<const std::int64_t> rows) {
    const at::AutoGradMode withGradients(true);
    const at::Device device = network_.device();
    const Pass pass{makeGenerator(device, seedFor(recipe_.seed, Purpose::Dropout, step_)), network_.bfloat16};
    StepReport report{.rateFactor = recipe_.rateFactor(step_, steps()), .rows = std::ssize(rows)};
    for (const auto part :
         network_.encoder ? splitByTokens(rows_.inputs, rows, microBatchTokens_, device) : std::vector{rows}) {
        const at::Tensor index = at::tensor(at::IntArrayRef(part.data(), part.size()));
        const auto statistics = [&] {
            if (!network_.encoder) {
                return Statistics(rows_.statistics.index_select(0, index).to(device));
            }
            const PackedBatch batch(rows_.inputs, part, device);
            return pool((*network_.encoder)(batch, pass), batch);
        };
        const HeadOutput output = (*network_.head)(statistics(), pass);
        const at::Tensor targets = rows_.targets.index_select(0, index).to(device);
        const at::Tensor loss = -(targets * output.logits.log_softmax(1, at::kFloat)).sum() / report.rows;
        loss.backward();
        report.loss += loss.item<double>();
        if (part.data() == rows.data()) {
            measureGates(output.calls, report);
        }
    }
    return report;
}

StepReport Fitting::advance() {
    const std::vector<std::int64_t> rows = rowsOfStep();
    std::optional<StepReport> report;
    while (!report) {
        optimiser_.clearGradients();
        try {
            report = computeGradients(rows);
        } catch (const std::exception& error) {
            if (!isOutOfMemory(error) || microBatchTokens_ <= 1) {
                throw;
            }
            microBatchTokens_ /= 2;
        }
    }
    const at::Tensor norm = optimiser_.gradientNorm();
    if (!std::isfinite(report->loss + norm.item<double>())) {
        throw Diverged("The loss or its gradient became NaN or infinite at step " + std::to_string(step_ + 1) + ".");
    }
    optimiser_.step(step_++, report->rateFactor, ((norm + 1e-6) / recipe_.clipNorm).clamp_min(1));
    return *report;
}

bool Fitting::endEpoch(double score) {
    ++scoredEpochs_;
    if (bestEpoch_ == 0 || score >= bestScore_) {
        bestEpoch_ = scoredEpochs_;
        bestScore_ = score;
        for (const auto& [name, weight] : weights_) {
            best_[name] = weight.to(at::kCPU, at::kFloat, false, true);
        }
    }
    return bestEpoch_ == scoredEpochs_;
}

void Fitting::restoreBest() {
    for (const auto& [name, weight] : best_) {
        weights_.at(name).copy_(weight);
    }
}

at::Tensor Fitting::probabilities(const FitRows& rows, const Task& task, const Progress& progress) const {
    const Statistics statistics =
        network_.encoder ? encodeAll(*network_.encoder, rows.inputs, task, progress) : Statistics(rows.statistics);
    return probabilitiesOf(*network_.head, statistics, network_.device());
}

Tensors Fitting::snapshot() const {
    Tensors all = optimiser_.moments();
    all.insert(weights_.begin(), weights_.end());
    for (const auto& [name, weight] : best_) {
        all["best/" + name] = weight;
    }
    all["counts"] = at::tensor({step_, scoredEpochs_, bestEpoch_});
    all["best score"] = at::tensor({bestScore_}, at::kDouble);
    return all;
}

void Fitting::restore(const Tensors& snapshot) {
    for (const auto& [name, moment] : optimiser_.moments()) {
        moment.copy_(snapshot.at(name));
    }
    const at::Tensor& counts = snapshot.at("counts");
    step_ = counts[0].item<std::int64_t>();
    scoredEpochs_ = counts[1].item<std::int64_t>();
    bestEpoch_ = counts[2].item<std::int64_t>();
    bestScore_ = snapshot.at("best score").item<double>();
    for (const auto& [name, weight] : weights_) {
        weight.copy_(snapshot.at(name));
        if (bestEpoch_ > 0) {
            best_[name] = snapshot.at("best/" + name).clone();
        }
    }
}

}  // namespace li4
