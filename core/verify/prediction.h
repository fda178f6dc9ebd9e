#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/label.h"
#include "core/model/gates.h"

namespace li4 {

/// A label, or the finding that sources disagree.
enum class Verdict { Supported, Refuted, Neutral, Conflicting };

constexpr Verdict verdictOf(Label label) {
    return static_cast<Verdict>(label);
}

constexpr std::string_view nameOf(Verdict verdict) {
    return verdict == Verdict::Conflicting ? "CONFLICTING" : nameOf(static_cast<Label>(verdict));
}

/// Indexed by Label. A two-way model gives two.
using Probabilities = std::vector<float>;

inline Label likeliest(const Probabilities& probabilities) {
    return static_cast<Label>(std::ranges::max_element(probabilities) - probabilities.begin());
}

struct JudgedPassage {
    std::string text;
    std::string source;
    Label verdict = Label::Neutral;
    Probabilities probabilities;
};

struct Prediction {
    Verdict verdict = Verdict::Neutral;
    Probabilities probabilities;
    /// What the user should know of how the input was read, such as that the claim was too long and was cut.
    std::vector<std::string> warnings;
};

/// A prediction with its reasons.
struct CheckResult : Prediction {
    std::vector<JudgedPassage> passages;  ///< The deciding passage first. None when there is no evidence.
    std::vector<GateValues> gates;        ///< For the deciding passage. None for a model without gates.
};

}  // namespace li4
