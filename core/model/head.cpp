#include "core/model/head.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/model/li4_head.h"

namespace li4 {

namespace {

/// Two layers on the first token: XFEVER's head, and that of every supported checkpoint.
class PlainHead : public Head {
public:
    PlainHead(Linear hidden, Activation activation, Linear output, double dropout)
        : hidden_(std::move(hidden)), activation_(activation), output_(std::move(output)), dropout_(dropout) {}

    HeadOutput operator()(const Statistics& statistics, const Pass& pass) const override {
        const at::Tensor hidden = hidden_(pass.dropout(statistics.firstToken(), dropout_), pass, activation_);
        return {.logits = output_(pass.dropout(hidden, dropout_), pass)};
    }

private:
    Linear hidden_;
    Activation activation_;
    Linear output_;
    double dropout_;
};

std::vector<LayerShape> layersOf(const HeadConfig& config, std::int64_t width) {
    if (config.kind == HeadKind::Li4) {
        return li4Layers(config, width);
    }
    return {{"hidden", width, width}, {"output", width, config.labels}};
}

}  // namespace

std::vector<float> toVector(const at::Tensor& row) {
    const at::Tensor values = row.cpu().contiguous();
    return {values.const_data_ptr<float>(), values.const_data_ptr<float>() + values.numel()};
}

at::Tensor probabilitiesOf(const Head& head, const Statistics& statistics, at::Device device) {
    const at::NoGradGuard withoutGradients;
    constexpr std::int64_t batchRows = 256;
    std::vector<at::Tensor> results;
    for (const at::Tensor& rows : statistics.values().split(batchRows)) {
        results.push_back(head(Statistics(rows.to(device)), {}).logits.softmax(1));
    }
    return at::cat(results).cpu();
}

Tensors initialHeadWeights(const HeadConfig& config, std::int64_t width, std::uint64_t seed) {
    const at::Generator random = makeGenerator(at::kCPU, seed);
    Tensors tensors;
    for (const LayerShape& layer : layersOf(config, width)) {
        const double bound = 1 / std::sqrt(static_cast<double>(layer.inputs));
        tensors[layer.name + ".weight"] = at::empty({layer.outputs, layer.inputs}).uniform_(-bound, bound, random);
        tensors[layer.name + ".bias"] =
            at::empty({layer.outputs}).uniform_(layer.bias - layer.biasSpread, layer.bias + layer.biasSpread, random);
    }
    return tensors;
}

std::unique_ptr<Head> makeHead(const HeadConfig& config, std::int64_t width, Weights& weights, Learns learns) {
    std::map<std::string, Linear> layers;
    for (const LayerShape& layer : layersOf(config, width)) {
        layers[layer.name] = weights.linear(layer.name, layer.inputs, layer.outputs, learns);
    }
    if (config.kind == HeadKind::Li4) {
        return std::make_unique<Li4Head>(config, std::move(layers));
    }
    return std::make_unique<PlainHead>(layers["hidden"], Activation::Relu, layers["output"], config.dropout);
}

std::unique_ptr<Head> checkpointHead(const EncoderConfig& config, const std::vector<Label>& classes, Weights& weights) {
    const bool roberta = config.family == Family::Roberta;
    const std::string output = roberta ? "classifier.out_proj" : "classifier";
    const at::Tensor weight = weights.take(output + ".weight", {std::ssize(classes), config.width}, Learns::No);
    const at::Tensor bias = weights.take(output + ".bias", {std::ssize(classes)}, Learns::No);

    // The rows are put in the order of Label. A label that the checkpoint lacks can never win.
    const auto labels = static_cast<std::int64_t>(indexOf(std::ranges::max(classes))) + 1;
    at::Tensor orderedWeight = weight.new_zeros({labels, config.width});
    at::Tensor orderedBias = bias.new_full({labels}, std::numeric_limits<float>::lowest());
    for (std::int64_t row = 0; row < std::ssize(classes); ++row) {
        const auto label = static_cast<std::int64_t>(indexOf(classes[row]));
        orderedWeight[label].copy_(weight[row]);
        orderedBias[label].copy_(bias[row]);
    }
    return std::make_unique<PlainHead>(
        weights.linear(roberta ? "classifier.dense" : "pooler.dense", config.width, config.width, Learns::No),
        config.classifierActivation, Linear(orderedWeight, orderedBias), 0);
}

}  // namespace li4
