#include "core/model/li4_head.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>

#include <cmath>

namespace li4 {

namespace {

constexpr std::int64_t pieceWidth = 128;

std::int64_t wholePieces(std::int64_t width) {
    return (width + pieceWidth - 1) / pieceWidth * pieceWidth;
}

at::Tensor sideBySide(const at::Tensor& left, const at::Tensor& right) {
    return at::cat({left, right}, 1);
}

/// Two calls run as one batch, the first in the upper half. This exchanges the halves.
at::Tensor swapHalves(const at::Tensor& x) {
    return x.roll(x.size(0) / 2, 0);
}

void record(std::vector<GateCall>& calls, const decltype(GateCall::gates)& gates, std::string upper,
            std::string lower) {
    GateCall first{std::move(upper)};
    GateCall second{std::move(lower)};
    for (std::size_t i = 0; i < gates.size(); ++i) {
        const std::vector<at::Tensor> halves = gates[i].detach().chunk(2);
        first.gates[i] = halves[0];
        second.gates[i] = halves[1];
    }
    calls.push_back(std::move(first));
    calls.push_back(std::move(second));
}

}  // namespace

std::vector<LayerShape> li4Layers(const HeadConfig& config, std::int64_t width) {
    std::vector<LayerShape> layers;
    if (config.k > 0) {
        // The published start saturates most gates whatever the claim. Ours starts them open and responsive.
        const double spread = config.asPublished ? std::sqrt(static_cast<double>(width)) : 0;
        for (const char* name : {"gate.mu_c", "gate.conflict", "gate.mu_r", "gate.refine"}) {
            layers.push_back({name, 2 * width, width, 0, spread});
        }
        layers.push_back({"gate.output", width, width, config.asPublished ? 0.0 : 1.0, spread});
    }
    layers.push_back({"fusion", (config.k > 0 ? 4 : 3) * width, width});
    std::int64_t features = width;
    if (config.flem) {
        features = wholePieces(width) + config.labels * pieceWidth;
        layers.push_back({"flem.label", width, pieceWidth});
        layers.push_back(config.asPublished ? LayerShape{"flem.value", features, features}
                                            : LayerShape{"flem.query_key_value", pieceWidth, 3 * pieceWidth});
    }
    layers.push_back({"hidden", features, width});
    layers.push_back({"output", width, config.labels});
    return layers;
}

Li4Head::Gates Li4Head::gate(const at::Tensor& p1, const at::Tensor& p2, const at::Tensor& p3, const Pass& pass) const {
    const at::Tensor muC = layers_.at("gate.mu_c")(sideBySide(p1, p2), pass, Activation::Sigmoid);
    const at::Tensor conflict =
        layers_.at("gate.conflict")(sideBySide(p1 * muC, p2 * (1 - muC)), pass, Activation::Tanh);
    const at::Tensor muR = layers_.at("gate.mu_r")(sideBySide(p1, p3), pass, Activation::Sigmoid);
    const at::Tensor refine = layers_.at("gate.refine")(sideBySide(p1 * muR, p3 * muR), pass, Activation::Tanh);
    const at::Tensor adaptive = refine + (1 - muR) * conflict;
    return {muC, conflict, muR, refine, adaptive, layers_.at("gate.output")(adaptive, pass, Activation::Tanh)};
}

at::Tensor Li4Head::iterate(const Statistics& statistics, const Pass& pass, std::vector<GateCall>& calls) const {
    // The evidence is the upper half of every tensor here, and the question the lower.
    const at::Tensor highest = at::cat({statistics.max(Part::Evidence), statistics.max(Part::Question)});
    const at::Tensor lowest = at::cat({statistics.min(Part::Evidence), statistics.min(Part::Question)});
    const at::Tensor claim = statistics.max(Part::Claim).repeat({2, 1});
    at::Tensor gain;  // The product of the output gates so far.
    at::Tensor pooled = highest;
    for (int round = 1; round <= config_.k; ++round) {
        const Gates gates = gate(pooled, swapHalves(pooled), claim, pass);
        record(calls, gates, "evidence " + std::to_string(round), "question " + std::to_string(round));
        gain = round == 1 ? gates.back() : gain * gates.back();
        // A negative gain makes the lowest token the highest.
        pooled = gain * highest.where(gain >= 0, lowest);
    }
    const Gates gates = gate(claim, pooled, pooled, pass);
    record(calls, gates, "claim by evidence", "claim by question");

    const auto claims = (gates.back() * statistics.mean(Part::Claim).repeat({2, 1})).chunk(2);
    const auto contexts = (gain * at::cat({statistics.mean(Part::Evidence), statistics.mean(Part::Question)})).chunk(2);
    return at::cat({claims[0], claims[1], contexts[0], contexts[1]}, 1);
}

at::Tensor Li4Head::embedLabels(const at::Tensor& z, const Statistics& statistics, const Pass& pass) const {
    const at::Tensor labels = layers_.at("flem.label")(statistics.labelWords(config_.labels), pass, Activation::Gelu);
    const at::Tensor joined =
        sideBySide(at::constant_pad_nd(z, {0, wholePieces(z.size(1)) - z.size(1)}), labels.flatten(1));
    if (config_.asPublished) {
        // The authors attend over a sequence of one item, whose weight is always 1, so only the value map is left.
        return layers_.at("flem.value")(joined, pass);
    }
    const at::Tensor pieces = joined.unflatten(1, {-1, pieceWidth});
    const auto projected = layers_.at("flem.query_key_value")(pieces, pass).chunk(3, 2);
    const at::Tensor attention = (projected[0].bmm(projected[1].mT()) / std::sqrt(pieceWidth)).softmax(2);
    return (pieces + attention.bmm(projected[2])).flatten(1);
}

HeadOutput Li4Head::operator()(const Statistics& statistics, const Pass& pass) const {
    HeadOutput output;
    const at::Tensor means =
        config_.k > 0
            ? iterate(statistics, pass, output.calls)
            : at::cat({statistics.mean(Part::Claim), statistics.mean(Part::Evidence), statistics.mean(Part::Question)},
                      1);
    const at::Tensor z = layers_.at("fusion")(pass.dropout(means, config_.dropout), pass, Activation::Gelu);
    const at::Tensor features = config_.flem ? embedLabels(z, statistics, pass) : z;
    const at::Tensor penultimate = layers_.at("hidden")(features, pass, Activation::Tanh);
    output.logits = layers_.at("output")(pass.dropout(penultimate, config_.dropout), pass);
    return output;
}

}  // namespace li4
