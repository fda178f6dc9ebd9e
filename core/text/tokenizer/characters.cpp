#include "core/text/tokenizer/characters.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>

#include "base/error.h"

namespace li4::tokenizer {

namespace {

constexpr std::size_t maxTextBytes = 100'000'000;

void appendUtf8(std::string& text, char32_t value) {
    std::array<char, U8_MAX_LENGTH> bytes{};
    std::size_t size = 0;
    U8_APPEND_UNSAFE(bytes, size, value);
    text.append(bytes.data(), size);
}

/// Of a character that Unicode 8 had. A few have been moved to another category since.
std::uint32_t categoryInUnicode8(UChar32 point) {
    switch (point) {
        case 0x166d:
        case 0x111c9:
            return U_GC_PO_MASK;
        case 0x1734:
            return U_GC_MN_MASK;
        case 0x1885:
        case 0x1886:
            return U_GC_LO_MASK;
        case 0xa9bd:
            return U_GC_MC_MASK;
        default:
            return U_GET_GC_MASK(point);
    }
}

}  // namespace

Characters decode(std::string_view text) {
    if (text.size() > maxTextBytes) {
        throw Error("The text is longer than 100 MB. Split it into parts.");
    }
    Characters characters;
    characters.reserve(text.size());
    const auto size = static_cast<std::uint32_t>(text.size());
    for (std::uint32_t next = 0; next < size;) {
        const std::uint32_t begin = next;
        UChar32 value = 0;
        U8_NEXT(text, next, size, value);  // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro
        if (value < 0) {
            throw Error("The text is not valid UTF-8 at byte " + std::to_string(begin + 1) + ". Save it as UTF-8.");
        }
        characters.push_back({static_cast<char32_t>(value), begin, next});
    }
    return characters;
}

std::string utf8Of(CharacterSpan characters) {
    std::string text;
    for (const Character& character : characters) {
        appendUtf8(text, character.value);
    }
    return text;
}

Bytes::Bytes(CharacterSpan characters) {
    owners.reserve(characters.size());
    for (const Character& character : characters) {
        appendUtf8(text, character.value);
        owners.resize(text.size(), &character);
    }
}

bool isWhitespace(char32_t value) {
    return u_isUWhiteSpace(static_cast<UChar32>(value)) != 0;
}

bool hasBertCategory(char32_t value, std::uint32_t mask) {
    const auto point = static_cast<UChar32>(value);
    if ((categoryInUnicode8(point) & mask) == 0) {
        return false;
    }
    std::array<std::uint8_t, U_MAX_VERSION_LENGTH> age{};
    u_charAge(point, age.data());
    return age[0] <= 8;
}

}  // namespace li4::tokenizer
