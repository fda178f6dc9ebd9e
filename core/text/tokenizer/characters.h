#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace li4::tokenizer {

/// A code point, and the bytes of the user's text that it came from.
struct Character {
    char32_t value = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

using Characters = std::vector<Character>;
using CharacterSpan = std::span<const Character>;

/// Throws on invalid UTF-8.
Characters decode(std::string_view text);

std::string utf8Of(CharacterSpan characters);

/// Characters as UTF-8, with the character that each byte is part of.
struct Bytes {
    explicit Bytes(CharacterSpan characters);

    std::string text;
    std::vector<const Character*> owners;
};

bool isWhitespace(char32_t value);

/// Whether the general category is in ICU's `mask`, by the Unicode 8 tables that Transformers uses for BERT's rules.
bool hasBertCategory(char32_t value, std::uint32_t mask);

}  // namespace li4::tokenizer
