#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fit/recipe.h"
#include "core/model/head_config.h"

namespace li4 {

/// The runs of a sweep: every k, and optionally the other ablations, each with several seeds.
struct SweepGrid {
    std::vector<int> k{0, 1, 2, 3, 4};
    int seeds = 3;
    bool ablations = false;  ///< Adds LI4 without IIRF, LI4 without FLEM, and the plain head.

    bool operator==(const SweepGrid&) const = default;
};

/// What the user asks to have trained: one run, or a sweep.
struct Plan {
    std::string name;
    /// Data as loadData names it. Without `dev`, the dev split of `train` serves, or else a held-out tenth of it.
    std::string train, dev, test;
    std::string encoder;

    bool frozen = false;  ///< Only the head learns.
    int frozenLayers = 0;
    bool tuneEmbeddings = false;
    int maxTokens = 512;
    HeadConfig head;  ///< The number of labels comes from the data.
    /// An encoder rate of 0 stands for the one that suits the encoder's size.
    Recipe recipe;
    std::optional<SweepGrid> sweep;

    bool operator==(const Plan&) const = default;
};

/// What differs between the runs of one plan.
struct Variant {
    std::string name;
    HeadConfig head;
    int seed = 0;
};

/// In the order in which they run: each seed's whole curve before the next seed's.
std::vector<Variant> variantsOf(const Plan& plan);

/// Throws a UsageError that names the first setting that is out of range.
void requireValid(const Plan& plan);

}  // namespace li4
