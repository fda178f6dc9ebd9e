#include "core/train/plan.h"

#include <fmt/core.h>

#include <set>

#include "base/error.h"
#include "core/library/model_name.h"

namespace li4 {

namespace {

template <typename Number>
void requireWithin(std::string_view setting, Number value, double least, double most) {
    // Written so that NaN fails too.
    const bool within = value >= least && value <= most;
    if (!within) {
        throw UsageError(fmt::format("{} must be from {} to {}, and is {}.", setting, least, most, value));
    }
}

}  // namespace

std::vector<Variant> variantsOf(const Plan& plan) {
    if (!plan.sweep) {
        return {{plan.name, plan.head, plan.recipe.seed}};
    }
    std::set<int> rounds(plan.sweep->k.begin(), plan.sweep->k.end());
    if (plan.sweep->ablations) {
        rounds.insert({0, plan.head.k});
    }
    std::vector<Variant> variants;
    for (int seed = plan.recipe.seed; seed < plan.recipe.seed + plan.sweep->seeds; ++seed) {
        const auto add = [&](const std::string& tag) -> HeadConfig& {
            return variants.emplace_back(Variant{fmt::format("{}-{}-seed{}", plan.name, tag, seed), plan.head, seed})
                .head;
        };
        for (const int k : rounds) {
            add(fmt::format("k{}", k)).k = k;
        }
        if (plan.sweep->ablations) {
            add("no-flem").flem = false;
            add("plain").kind = HeadKind::Plain;
        }
    }
    return variants;
}

void requireValid(const Plan& plan) {
    requireUsableName(plan.name);
    if (plan.train.empty()) {
        throw UsageError("Choose the data to train on.");
    }
    const Recipe& recipe = plan.recipe;
    requireWithin("k", plan.head.k, 0, mostRounds);
    requireWithin("Dropout", plan.head.dropout, 0, 0.9);
    requireWithin("The number of frozen layers", plan.frozenLayers, 0, 1000);
    requireWithin("The token limit", plan.maxTokens, 32, 65536);
    requireWithin("The number of epochs", recipe.epochs, 1, 10000);
    requireWithin("Patience", recipe.patience, 0, 10000);
    requireWithin("The batch size", recipe.batchSize, 1, 65536);
    requireWithin("Accumulation", recipe.accumulation, 1, 4096);
    requireWithin("The encoder's learning rate", recipe.encoderRate, 0, 1e9);
    requireWithin("The head's learning rate", recipe.headRate, 1e-12, 1e9);
    requireWithin("Weight decay", recipe.weightDecay, 0, 100);
    requireWithin("The warm-up share", recipe.warmupShare, 0, 1);
    requireWithin("The gradient norm limit", recipe.clipNorm, 1e-6, 1e9);
    requireWithin("The seed", recipe.seed, 0, 2e9);
    if (plan.tuneEmbeddings && !plan.frozen && plan.frozenLayers > 0) {
        throw UsageError("The embeddings cannot learn below frozen layers. Freeze them too, or freeze no layer.");
    }
    if (plan.sweep) {
        requireWithin("The number of seeds", plan.sweep->seeds, 1, 100);
        requireWithin("The number of values of k", plan.sweep->k.size(), 1, mostRounds + 1);
        for (const int k : plan.sweep->k) {
            requireWithin("k", k, 0, mostRounds);
        }
        if (plan.head.kind == HeadKind::Plain) {
            throw UsageError(
                "The plain head has no k to sweep. Sweep LI4 with its ablations, which include that head.");
        }
        if (plan.sweep->ablations && (plan.head.k == 0 || !plan.head.flem)) {
            throw UsageError("The ablations are measured against the whole of LI4, so keep FLEM and a k of 1 or more.");
        }
    }
}

}  // namespace li4
