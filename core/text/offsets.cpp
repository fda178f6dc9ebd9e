#include "core/text/offsets.h"

#include <unicode/utf8.h>

namespace li4 {

std::vector<std::array<std::uint32_t, 2>> characterOffsets(std::string_view text, std::span<const Token> tokens) {
    std::vector<std::uint32_t> charactersBefore(text.size() + 1);
    for (std::size_t byte = 0; byte < text.size(); ++byte) {
        charactersBefore[byte + 1] = charactersBefore[byte] + (U8_IS_TRAIL(text[byte]) ? 0 : 1);
    }
    std::vector<std::array<std::uint32_t, 2>> offsets;
    offsets.reserve(tokens.size());
    for (const Token& token : tokens) {
        offsets.push_back({charactersBefore.at(token.begin), charactersBefore.at(token.end)});
    }
    return offsets;
}

}  // namespace li4
