#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/text/tokenizer.h"

namespace li4 {

/// Covers `text` with runs of whole sentences of at most `size` of its tokens each. A run repeats the last sentence of
/// the one before where that leaves it room to go further. A sentence longer than `size` is cut between tokens.
std::vector<std::string_view> sentenceWindows(std::string_view text, std::span<const Token> tokens, int size);

}  // namespace li4
