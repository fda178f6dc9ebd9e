#include "core/train/published.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/train/presets.h"
#include "datasets/text.h"

namespace li4 {

namespace {

struct PaperSet {
    std::string keyword;  ///< In the data's name, as keywordOf spells it.
    std::string role;     ///< The split that the paper reports.
    std::string split;
    std::string preset;
    std::int64_t trainRows;  ///< 0 where we do not know.
    std::vector<PublishedScore> scores;
};

PublishedScore li4Score(const HeadConfig& head, double percent) {
    return {head.description(), head, percent / 100};
}

PublishedScore otherScore(const std::string& model, double percent) {
    return {model, std::nullopt, percent / 100};
}

/// Of two splits of a set, the one that serves when the name says neither comes last.
std::vector<PaperSet> paperSets() {
    return {{"healthver",
             "test",
             "HealthVer test",
             "paper-healthver",
             10590,
             {li4Score({}, 85.41),
              li4Score({.k = 0}, 83.60),
              li4Score({.flem = false}, 85.08),
              {"RoBERTa-large", HeadConfig{.kind = HeadKind::Plain}, 0.8272},
              otherScore("QaDialMoE", 84.26),
              otherScore("BART-large", 82.23),
              otherScore("T5-base", 80.69),
              otherScore("SciBERT", 78.11),
              otherScore("BioBERT", 76.52),
              otherScore("BERT-base", 74.82)}},
            {"faviqa", "dev", "FaVIQ A dev", "paper-faviq-a", 0, {li4Score({}, 79.0), otherScore("QaDialMoE", 78.7)}},
            {"faviqr", "dev", "FaVIQ R dev", "paper-faviq-r", 0, {li4Score({}, 86.0), otherScore("QaDialMoE", 86.1)}},
            {"faviqr", "test", "FaVIQ R test", "paper-faviq-r", 0, {li4Score({}, 86.5), otherScore("QaDialMoE", 86.0)}},
            {"colloquial",
             "test",
             "Colloquial Claims",
             "paper-colloquial",
             0,
             {li4Score({.k = 1}, 91.4), otherScore("QaDialMoE", 89.5)}}};
}

std::vector<std::string> differencesFrom(const PaperSet& set, const Training& training) {
    const Plan& ours = training.plan;
    const Plan paper = presetPlan(set.preset, {});
    std::vector<std::string> differences;
    const auto compare = [&](std::string_view what, const auto& here, const auto& there) {
        if (here != there) {
            differences.push_back(fmt::format("{}: {} here, {} in the paper", what, here, there));
        }
    };
    const auto learning = [](const Plan& plan) -> std::string {
        if (plan.frozen) {
            return "only the head";
        }
        if (plan.frozenLayers > 0) {
            return fmt::format("the head and the layers above the first {}", plan.frozenLayers);
        }
        return plan.tuneEmbeddings ? "every weight" : "all but the embeddings";
    };
    const auto start = [](const Plan& plan) {
        return std::string(plan.head.asPublished ? "the authors'" : "the workbench's");
    };
    if (keywordOf(training.scoredOn().name).find(set.role) == std::string::npos) {
        compare("Scored on", training.scoredOn().name, set.split);
    }
    if (set.trainRows > 0) {
        compare("Training rows", training.train.rows, set.trainRows);
    }
    compare("Encoder", ours.encoder.substr(0, ours.encoder.find('@')), paper.encoder);
    compare("What learns", learning(ours), learning(paper));
    compare("Gate start and FLEM", start(ours), start(paper));
    compare("k", ours.head.k, paper.head.k);
    compare("Head dropout", ours.head.dropout, paper.head.dropout);
    compare("Token limit", ours.maxTokens, paper.maxTokens);
    compare("Epochs at most", ours.recipe.epochs, paper.recipe.epochs);
    compare("Early stopping's patience", ours.recipe.patience, paper.recipe.patience);
    compare("Rows in a step", ours.recipe.rowsPerStep(), paper.recipe.rowsPerStep());
    if (!ours.frozen) {
        compare("Encoder's learning rate", ours.recipe.encoderRate, paper.recipe.encoderRate);
    }
    compare("Head's learning rate", ours.recipe.headRate, paper.recipe.headRate);
    compare("Weight decay", ours.recipe.weightDecay, paper.recipe.weightDecay);
    compare("Warm-up share", ours.recipe.warmupShare, paper.recipe.warmupShare);
    compare("Gradient norm limit", ours.recipe.clipNorm, paper.recipe.clipNorm);
    compare("Input layout", std::string(training.premiseLayout ? "evidence before claim" : "claim first"),
            std::string("claim first"));
    compare("Products", std::string(training.bfloat16 ? "bf16" : "fp32"), std::string("fp32"));
    differences.emplace_back("Max-pooling: over a part's own tokens here, clamped at 0 in the authors' code");
    return differences;
}

}  // namespace

std::optional<double> Published::accuracyOf(const HeadConfig& head) const {
    const auto found = std::ranges::find_if(scores, [&](const PublishedScore& score) {
        return score.head && score.head->description() == head.description();
    });
    return found == scores.end() ? std::nullopt : std::optional(found->accuracy);
}

std::optional<Published> publishedFor(const Training& training) {
    const std::string name = keywordOf(training.scoredOn().name);
    std::optional<Published> published;
    for (const PaperSet& set : paperSets()) {
        if (name.find(set.keyword) != std::string::npos) {
            published = {set.split, set.scores, differencesFrom(set, training)};
            if (name.find(set.role) != std::string::npos) {
                break;
            }
        }
    }
    return published;
}

}  // namespace li4
