#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/text/tokenizer.h"

namespace li4 {

/// Where each token of `text` begins and ends in code points, which is how Python and Transformers count.
std::vector<std::array<std::uint32_t, 2>> characterOffsets(std::string_view text, std::span<const Token> tokens);

}  // namespace li4
