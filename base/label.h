#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace li4 {

/// What the evidence says of the claim. The values are stored, and index probabilities; two-way sets use the first two.
enum class Label { Supported = 0, Refuted = 1, Neutral = 2 };

inline constexpr std::array allLabels{Label::Supported, Label::Refuted, Label::Neutral};

constexpr std::size_t indexOf(Label label) {
    return static_cast<std::size_t>(label);
}

constexpr std::string_view nameOf(Label label) {
    return std::array<std::string_view, 3>{"SUPPORTED", "REFUTED", "NEUTRAL"}.at(indexOf(label));
}

}  // namespace li4
