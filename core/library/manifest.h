#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/hub/hub.h"
#include "core/model/head_config.h"
#include "core/text/layout.h"

namespace li4 {

inline const std::string manifestName = "li4.json";
inline const std::string headWeightsName = "head.safetensors";

struct Score {
    std::string split;
    std::int64_t rows = 0;
    double accuracy = 0;
    double macroF1 = 0;
};

/// What a model folder with a trained head holds beyond Transformers' own files.
struct Manifest {
    HeadConfig head;
    Layout layout = Layout::Paper;
    int maxTokens = 0;

    /// Set when the folder has only the head, and the encoder is this one in the Hugging Face cache.
    std::optional<HubModel> sharedEncoder;
    std::string sharedEncoderHash;

    std::string base;      ///< The model that training started from.
    std::string training;  ///< The id of the run or sweep that made the model.
    bool frozen = true;
    std::string trainedOn;
    std::vector<Score> scores;

    [[nodiscard]] InputFormat format() const { return {layout, head.labels, maxTokens}; }
};

/// Nothing for a folder that holds only a checkpoint.
std::optional<Manifest> readManifest(const std::filesystem::path& folder);
void writeManifest(const std::filesystem::path& folder, const Manifest& manifest);

}  // namespace li4
