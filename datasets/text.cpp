#include "datasets/text.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>

namespace li4 {

namespace {

bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

bool isAscii(std::string_view text) {
    unsigned char bits = 0;
    for (const char c : text) {
        bits |= static_cast<unsigned char>(c);
    }
    return bits < 0x80;
}

}  // namespace

bool isText(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    if (!isAscii(bytes)) {
        u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    }
    return status != U_INVALID_CHAR_FOUND && bytes.find('\0') == std::string_view::npos;
}

bool isBlank(std::string_view text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::size_t next = 0; next < text.size();) {
        UChar32 character = 0;
        U8_NEXT_OR_FFFD(bytes, next, text.size(), character);  // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro.
        if (!u_isUWhiteSpace(character) && u_charType(character) != U_FORMAT_CHAR) {
            return false;
        }
    }
    return true;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

void trim(std::string& text) {
    if (const std::string_view inner = trimmed(text); inner.size() < text.size()) {
        text = std::string(inner);
    }
}

int characterCount(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); }));
}

void appendCaseless(std::string& result, std::string_view text) {
    if (isAscii(text)) {
        result += text;
        for (char& c : std::span(result).last(text.size())) {
            c = static_cast<char>(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
        }
    } else {
        UErrorCode status = U_ZERO_ERROR;
        icu::StringByteSink<std::string> sink(&result);
        icu::Normalizer2::getNFKCCasefoldInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
    }
}

std::string folded(std::string_view text) {
    std::string result;
    appendCaseless(result, text);
    // Without branches, as spaces come too irregularly to predict and whole data sets pass through here.
    char* const begin = result.data();
    char* out = begin;
    bool afterSpace = true;
    for (const char c : std::string_view(result)) {
        const bool space = static_cast<unsigned char>(c) <= ' ';
        *out = static_cast<char>(std::max<unsigned char>(c, ' '));
        out += 1 - (static_cast<int>(space) & static_cast<int>(afterSpace));
        afterSpace = space;
    }
    result.resize(out - begin - (afterSpace && out != begin ? 1 : 0));
    return result;
}

std::string keywordOf(std::string_view text) {
    std::string keyword = folded(text);
    if (std::ranges::any_of(keyword, [](char c) { return c >= 'a' && c <= 'z'; })) {
        std::erase_if(keyword, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
    }
    return keyword;
}

std::optional<double> numberOf(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string inQuotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && U8_IS_TRAIL(text[length])) {
        --length;
    }
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

std::string counted(std::int64_t count, std::string_view noun) {
    std::string text = std::to_string(count);
    for (auto at = std::ssize(text) - 3; at > 0; at -= 3) {
        text.insert(at, ",");
    }
    return text.append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace li4
