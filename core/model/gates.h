#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace li4 {

/// The gates of one call of the interactive gate module, in the order in which they are computed.
inline constexpr std::array<std::string_view, 6> gateNames{"mu_c", "conflict", "mu_r", "refine", "adaptive", "output"};

/// One gate of one call, for one example.
struct GateValues {
    /// "evidence 1", "question 1", ..., "evidence k", "question k", "claim by evidence", "claim by question".
    std::string call;
    std::string gate;
    /// One per channel. mu_c and mu_r lie in 0..1, adaptive in -2..2, and the others in -1..1.
    std::vector<float> values;
};

}  // namespace li4
