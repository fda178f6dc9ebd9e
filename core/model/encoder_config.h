#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/label.h"
#include "core/kernels/activation.h"

namespace li4 {

/// mBERT is a Bert, XLM-R a Roberta, and mDeBERTa a Deberta.
enum class Family { Bert, Roberta, Deberta };

/// DeBERTa's attention to the distance between tokens.
struct RelativePositions {
    std::int64_t buckets = 0;  ///< In each direction.
    std::int64_t farthest = 0;
    bool normalised = false;
};

/// What a checkpoint's config.json says.
struct EncoderConfig {
    Family family = Family::Bert;
    std::int64_t width = 0;
    std::int64_t layers = 0;
    std::int64_t heads = 0;
    std::int64_t innerWidth = 0;
    std::int64_t vocabulary = 0;
    std::int64_t segments = 0;
    std::int64_t positions = 0;  ///< Rows of the position table; 0 where there is none.
    std::int64_t firstPosition = 0;
    std::optional<RelativePositions> relative;
    int maxTokens = 0;
    double normEpsilon = 0;
    double dropout = 0;
    double attentionDropout = 0;
    Activation activation = Activation::Gelu;

    /// The outputs of the checkpoint's own classifier, in its order. None for a plain encoder.
    std::vector<std::string> classNames;
    Activation classifierActivation = Activation::Tanh;
};

/// Refuses, by name, an architecture or a setting that the encoder does not implement.
EncoderConfig readEncoderConfig(const std::filesystem::path& folder);

/// The text of the folder's config.json, changed to describe the encoder alone in fp32, as fine-tuning leaves it.
std::string bareEncoderConfig(const std::filesystem::path& folder);
/// The text of the folder's config.json, with the classifier's outputs named after these labels.
std::string relabelledConfig(const std::filesystem::path& folder, const std::vector<Label>& classes);

}  // namespace li4
