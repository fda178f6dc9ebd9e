#pragma once

#include "core/train/run.h"

namespace li4 {

struct PublishedScore {
    std::string model;
    /// The head, where the model is LI4, one of its ablations or its encoder with a plain head.
    std::optional<HeadConfig> head;
    double accuracy = 0;
};

/// What Zhang, Wang, Zhao and Su (LREC-COLING 2024) report for one of their data sets.
struct Published {
    std::string split;  ///< Such as "HealthVer test".
    std::vector<PublishedScore> scores;
    std::vector<std::string> differences;  ///< Every way in which the training's set-up is not the paper's.

    /// The paper's accuracy for this head, if it gives one.
    [[nodiscard]] std::optional<double> accuracyOf(const HeadConfig& head) const;
};

/// Nothing unless the name of the split that the training is scored on is that of one of the paper's sets.
std::optional<Published> publishedFor(const Training& training);

}  // namespace li4
