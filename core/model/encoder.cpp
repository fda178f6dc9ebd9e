#include "core/model/encoder.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/where.h>

#include <algorithm>
#include <cmath>

#include "core/kernels/attention.h"

namespace li4 {

namespace {

/// Near distances have a row each; far ones share rows on a logarithmic scale. In fp32, to round as Transformers does.
at::Tensor bucketRows(const RelativePositions& relative, std::int64_t maxTokens) {
    const at::Tensor distance = at::arange(maxTokens - 1, -maxTokens, -1, at::kFloat);
    const std::int64_t near = relative.buckets / 2;
    const float range = std::log(static_cast<float>(relative.farthest - 1) / static_cast<float>(near));
    const at::Tensor far = ((distance.abs().clamp_min(near) / near).log() / range * (near - 1)).ceil() + near;
    const at::Tensor bucket = at::where(distance.abs() <= near, distance, far * distance.sign());
    return (bucket.to(at::kLong) + relative.buckets).clamp(0, 2 * relative.buckets - 1);
}

}  // namespace

Encoder::Encoder(EncoderConfig config, Weights& weights, const std::optional<Tuning>& tuning)
    : config_(std::move(config)) {
    const Learns learns = tuning && tuning->embeddings && tuning->frozenLayers == 0 ? Learns::Yes : Learns::No;
    const auto table = [&](const std::string& name, std::int64_t rows) {
        return rows > 0 ? weights.table(name + ".weight", {rows, config_.width}, learns) : at::Tensor();
    };
    words_ = table("embeddings.word_embeddings", config_.vocabulary);
    positions_ = table("embeddings.position_embeddings", config_.positions);
    segments_ = table("embeddings.token_type_embeddings", config_.segments);
    embeddingNorm_ = takeNorm(weights, "embeddings.LayerNorm", learns);
    if (config_.relative) {
        distances_ = table("encoder.rel_embeddings", 2 * config_.relative->buckets).to(at::kFloat);
        distanceRows_ = bucketRows(*config_.relative, config_.maxTokens).to(device());
        if (config_.relative->normalised) {
            distanceNorm_ = takeNorm(weights, "encoder.LayerNorm", learns);
        }
    }
    for (std::int64_t index = 0; index < config_.layers; ++index) {
        layers_.push_back(
            takeLayer(weights, index, tuning && index >= tuning->frozenLayers ? Learns::Yes : Learns::No));
    }
}

Encoder::Norm Encoder::takeNorm(Weights& weights, const std::string& name, Learns learns) const {
    return {weights.take(name + ".weight", {config_.width}, learns),
            weights.take(name + ".bias", {config_.width}, learns)};
}

Encoder::Layer Encoder::takeLayer(Weights& weights, std::int64_t index, Learns learns) const {
    const std::string name = "encoder.layer." + std::to_string(index) + ".";
    const std::int64_t width = config_.width;
    const auto projection = [&](const std::string& role) {
        const char* suffix = config_.family == Family::Deberta ? "_proj" : "";
        return weights.linear(name + "attention.self." + role + suffix, width, width, learns);
    };
    Layer layer{.query = projection("query"),
                .key = projection("key"),
                .value = projection("value"),
                .attentionOutput = weights.linear(name + "attention.output.dense", width, width, learns),
                .inner = weights.linear(name + "intermediate.dense", width, config_.innerWidth, learns),
                .output = weights.linear(name + "output.dense", config_.innerWidth, width, learns),
                .attentionNorm = takeNorm(weights, name + "attention.output.LayerNorm", learns),
                .outputNorm = takeNorm(weights, name + "output.LayerNorm", learns)};
    if (config_.relative && learns == Learns::No) {
        const at::Tensor table = distanceTable();
        layer.positionKeys = layer.key(table, {});
        layer.positionQueries = layer.query(table, {});
    }
    return layer;
}

at::Tensor Encoder::normalise(const at::Tensor& x, const Norm& norm) const {
    return at::layer_norm(x, {config_.width}, norm.weight, norm.bias, config_.normEpsilon);
}

at::Tensor Encoder::distanceTable() const {
    return distanceNorm_.weight.defined() ? normalise(distances_, distanceNorm_) : distances_;
}

at::Tensor Encoder::embed(const PackedBatch& batch) const {
    at::Tensor sum = words_.index_select(0, batch.ids).to(at::kFloat);
    if (positions_.defined()) {
        sum = sum + positions_.index_select(0, batch.positions + config_.firstPosition);
    }
    if (segments_.defined()) {
        sum = sum + segments_.index_select(0, batch.segments.clamp_max(config_.segments - 1));
    }
    return normalise(sum, embeddingNorm_);
}

at::Tensor Encoder::attendIn(const Layer& layer, const at::Tensor& hidden, const PackedBatch& batch,
                             const Pass& pass) const {
    const at::Tensor input = layer.query.prepare(hidden, pass);
    Attention attention{.query = layer.query(input, pass),
                        .key = layer.key(input, pass),
                        .value = layer.value(input, pass),
                        .lengths = batch.lengths,
                        .heads = config_.heads,
                        .dropout = config_.attentionDropout};
    if (config_.relative) {
        const std::int64_t longest = std::ranges::max(batch.lengths);
        const at::Tensor rows = distanceRows_.narrow(0, config_.maxTokens - longest, 2 * longest - 1);
        if (layer.positionKeys.defined()) {
            attention.positionKeys = layer.positionKeys.index_select(0, rows);
            attention.positionQueries = layer.positionQueries.index_select(0, rows);
        } else {
            const at::Tensor table = pass.dropout(distanceTable().index_select(0, rows), config_.dropout);
            attention.positionKeys = layer.key(table, pass);
            attention.positionQueries = layer.query(table, pass);
        }
    }
    return layer.attentionOutput(attend(attention, pass), pass);
}

at::Tensor Encoder::operator()(const PackedBatch& batch, const Pass& pass) const {
    at::Tensor hidden = pass.dropout(embed(batch), config_.dropout);
    for (const Layer& layer : layers_) {
        const at::Tensor attended = attendIn(layer, hidden, batch, pass);
        hidden = normalise(hidden + pass.dropout(attended, config_.dropout), layer.attentionNorm);
        const at::Tensor fed = layer.output(layer.inner(hidden, pass, config_.activation), pass);
        hidden = normalise(hidden + pass.dropout(fed, config_.dropout), layer.outputNorm);
    }
    return hidden;
}

}  // namespace li4
