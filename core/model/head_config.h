#pragma once

#include <string>

namespace li4 {

enum class HeadKind { Li4, Plain };

inline constexpr int mostRounds = 64;

struct HeadConfig {
    HeadKind kind = HeadKind::Li4;
    int labels = 3;
    int k = 3;  ///< Rounds of IIRF. 0 is the ablation without it.
    bool flem = true;
    /// The gate start and the FLEM of the LI4 authors' code, for reproducing their results. See docs/model.md.
    bool asPublished = false;
    double dropout = 0.1;

    /// Such as "LI4, k = 3", "LI4 without IIRF" or "Plain head".
    [[nodiscard]] std::string description() const;

    bool operator==(const HeadConfig&) const = default;
};

}  // namespace li4
