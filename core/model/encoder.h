#pragma once

#include <optional>
#include <vector>

#include "core/model/encoder_config.h"
#include "core/model/packed_batch.h"
#include "core/model/weights.h"

namespace li4 {

/// Which weights of an encoder learn.
struct Tuning {
    std::int64_t frozenLayers = 0;  ///< Counted from the input.
    bool embeddings = false;        ///< Only with no frozen layers.
};

/// BERT, RoBERTa, XLM-R and DeBERTa-v3, for inference and training, on any device.
class Encoder {
public:
    Encoder(EncoderConfig config, Weights& weights, const std::optional<Tuning>& tuning);

    /// The last hidden states, tokens x width.
    [[nodiscard]] at::Tensor operator()(const PackedBatch& batch, const Pass& pass) const;

    [[nodiscard]] const EncoderConfig& config() const { return config_; }
    [[nodiscard]] at::Device device() const { return words_.device(); }

private:
    struct Norm {
        at::Tensor weight, bias;
    };

    struct Layer {
        Linear query, key, value, attentionOutput, inner, output;
        Norm attentionNorm, outputNorm;
        /// DeBERTa's distance table through `key` and `query`, kept where none of them learns.
        at::Tensor positionKeys, positionQueries;
    };

    Norm takeNorm(Weights& weights, const std::string& name, Learns learns) const;
    Layer takeLayer(Weights& weights, std::int64_t index, Learns learns) const;

    [[nodiscard]] at::Tensor normalise(const at::Tensor& x, const Norm& norm) const;
    [[nodiscard]] at::Tensor embed(const PackedBatch& batch) const;
    [[nodiscard]] at::Tensor distanceTable() const;
    [[nodiscard]] at::Tensor attendIn(const Layer& layer, const at::Tensor& hidden, const PackedBatch& batch,
                                      const Pass& pass) const;

    EncoderConfig config_;
    at::Tensor words_, positions_, segments_, distances_;
    at::Tensor distanceRows_;  ///< The row of `distances_` for each distance from 1 - maxTokens to maxTokens - 1.
    Norm embeddingNorm_, distanceNorm_;
    std::vector<Layer> layers_;
};

}  // namespace li4
