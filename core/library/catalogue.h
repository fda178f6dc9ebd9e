#pragma once

#include <string>
#include <vector>

#include "core/hub/hub.h"

namespace li4 {

struct EncoderShape {
    std::int64_t width = 0;
    std::int64_t layers = 0;
    std::int64_t vocabulary = 0;
};

struct ReportedScore {
    std::string test;
    double accuracy = 0;
    std::string source;  ///< Whose figure it is.
};

/// What a public model's own pages on the hub say of it.
struct CardFacts {
    std::string languages;
    std::string licence;  ///< An SPDX identifier.
    std::string trainedOn;
    std::vector<ReportedScore> scores;
};

/// A public model that the workbench recommends, at the revision that it was tried with.
struct RecommendedModel {
    HubModel hub;
    std::int64_t bytes = 0;  ///< Of its weights.
    EncoderShape shape;
    bool nli = false;  ///< It has a head that gives verdicts.
    std::string purpose;
    CardFacts card;
};

const std::vector<RecommendedModel>& recommendedModels();

/// The checkpoint under the starter model.
inline const std::string defaultCheckpoint = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli";
inline const std::string quickCheckpoint = "cross-encoder/nli-deberta-v3-xsmall";
inline const std::string largeCheckpoint = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli";
inline const std::string paperEncoder = "FacebookAI/roberta-large";

/// By its full name, or the part after the slash. Null if there is none.
const RecommendedModel* findRecommended(const std::string& name);

}  // namespace li4
