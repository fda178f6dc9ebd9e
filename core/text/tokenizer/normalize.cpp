#include "core/text/tokenizer/normalize.h"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/text/tokenizer/character_map.h"

namespace li4::tokenizer {

namespace {

/// Calls an ICU function whose last parameter is its status.
template <typename Function, typename... Arguments>
auto callIcu(Function function, const Arguments&... arguments) {
    UErrorCode status = U_ZERO_ERROR;
    auto result = function(arguments..., status);
    if (U_FAILURE(status) != 0) {
        throw Error(std::string("The Unicode library failed: ") + u_errorName(status) + ".");
    }
    return result;
}

bool isAscii(const Character& character) {
    return character.value < 0x80;
}

icu::UnicodeString icuString(CharacterSpan text) {
    icu::UnicodeString result;
    for (const Character& character : text) {
        result.append(static_cast<UChar32>(character.value));
    }
    return result;
}

/// New characters take the places of the old ones in order. Extra ones share the last place, and where there are fewer
/// the first has absorbed the marks after it.
void appendReplacement(Characters& result, CharacterSpan old, std::string_view replacement) {
    const Characters added = decode(replacement);
    const std::size_t absorbed = old.size() - std::min(old.size(), added.size());
    for (std::size_t index = 0; index < added.size(); ++index) {
        result.push_back(old[index == 0 ? 0 : std::min(index + absorbed, old.size() - 1)]);
        result.back().value = added[index].value;
    }
}

void appendReplacement(Characters& result, CharacterSpan old, const icu::UnicodeString& replacement) {
    std::string text;
    appendReplacement(result, old, replacement.toUTF8String(text));
}

template <typename Visit>
void forEachGrapheme(CharacterSpan text, Visit visit) {
    if (std::ranges::all_of(text, [](const Character& one) { return isAscii(one) && one.value != '\r'; })) {
        for (std::size_t index = 0; index < text.size(); ++index) {
            visit(text.subspan(index, 1));
        }
        return;
    }
    thread_local const std::unique_ptr<icu::BreakIterator> breaks(
        callIcu(icu::BreakIterator::createCharacterInstance, icu::Locale::getRoot()));
    const icu::UnicodeString units = icuString(text);
    breaks->setText(units);
    for (int begin = 0, end = breaks->next(); end != icu::BreakIterator::DONE; begin = end, end = breaks->next()) {
        const auto count = static_cast<std::size_t>(units.countChar32(begin, end - begin));
        visit(text.first(count));
        text = text.subspan(count);
    }
}

Characters mapCharacters(CharacterSpan text, const CharacterMap& map) {
    // Transformers looks up a grapheme whole only below this size, and otherwise its characters one by one.
    constexpr std::size_t wholeGraphemeBytes = 6;
    Characters result;
    const auto replace = [&](CharacterSpan old) {
        const std::string bytes = utf8Of(old);
        const auto replacement = bytes.size() < wholeGraphemeBytes ? map.find(bytes) : std::nullopt;
        if (replacement) {
            appendReplacement(result, old, *replacement);
        }
        return replacement.has_value();
    };
    forEachGrapheme(text, [&](CharacterSpan grapheme) {
        if (grapheme.size() > 1 && replace(grapheme)) {
            return;
        }
        for (const Character& character : grapheme) {
            if (!replace({&character, 1})) {
                result.push_back(character);
            }
        }
    });
    return result;
}

Characters compose(CharacterSpan text) {
    // Unicode's limit for stream-safe text. ICU takes quadratic time to order a longer run of marks.
    constexpr std::size_t maxMarks = 30;
    const icu::Normalizer2* nfc = callIcu(icu::Normalizer2::getNFCInstance);
    Characters result;
    for (std::size_t begin = 0, end = 1; begin < text.size(); ++end) {
        if (end == text.size() || end - begin > maxMarks ||
            nfc->hasBoundaryBefore(static_cast<UChar32>(text[end].value)) != 0) {
            const CharacterSpan old = text.subspan(begin, end - begin);
            appendReplacement(result, old,
                              callIcu([&](UErrorCode& status) { return nfc->normalize(icuString(old), status); }));
            begin = end;
        }
    }
    return result;
}

Characters stripAccents(CharacterSpan text) {
    const icu::Normalizer2* nfd = callIcu(icu::Normalizer2::getNFDInstance);
    Characters result;
    icu::UnicodeString parts;
    for (const Character& character : text) {
        if (nfd->getDecomposition(static_cast<UChar32>(character.value), parts) != 0) {
            appendReplacement(result, {&character, 1}, parts);
        } else {
            result.push_back(character);
        }
    }
    std::erase_if(result, [](const Character& one) { return hasBertCategory(one.value, U_GC_MN_MASK); });
    return result;
}

/// One character at a time, as in Transformers: a capital sigma becomes σ even at the end of a word.
Characters lowercase(CharacterSpan text) {
    Characters result;
    for (const Character& character : text) {
        result.push_back(character);
        result.back().value = static_cast<char32_t>(u_tolower(static_cast<UChar32>(character.value)));
        if (character.value == U'İ') {
            result.push_back({U'\u0307', character.begin, character.end});
        }
    }
    return result;
}

Characters dropControls(CharacterSpan text) {
    Characters result;
    for (const auto& [value, begin, end] : text) {
        const bool control = value == U'\ufffd' || hasBertCategory(value, U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK);
        if (!control || value == '\t' || value == '\n' || value == '\r') {
            result.push_back({isWhitespace(value) ? U' ' : value, begin, end});
        }
    }
    return result;
}

Characters spaceChinese(CharacterSpan text) {
    constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks{{{0x3400, 0x4dbf},
                                                                   {0x4e00, 0x9fff},
                                                                   {0xf900, 0xfaff},
                                                                   {0x20000, 0x2a6df},
                                                                   {0x2a700, 0x2b81f},
                                                                   {0x2b920, 0x2ceaf},
                                                                   {0x2f800, 0x2fa1f}}};
    Characters result;
    for (const Character& one : text) {
        if (std::ranges::any_of(blocks,
                                [&](auto block) { return one.value >= block.first && one.value <= block.second; })) {
            const Character space{' ', one.begin, one.end};
            result.insert(result.end(), {space, one, space});
        } else {
            result.push_back(one);
        }
    }
    return result;
}

/// A run of blanks becomes one space at the place of the last; so does a lone tab or line break, if it is a blank.
Characters collapse(CharacterSpan text, bool (*isBlank)(char32_t)) {
    Characters result;
    for (Character character : text) {
        if (isBlank(character.value)) {
            const bool inRun = !result.empty() && isBlank(result.back().value);
            if (inRun) {
                result.pop_back();
            }
            if (inRun || std::u32string_view(U"\t\n\r").find(character.value) != std::u32string_view::npos) {
                character.value = ' ';
            }
        }
        result.push_back(character);
    }
    return result;
}

Characters run(Normalizer normalizer, CharacterSpan text, const Recipe& recipe) {
    const auto visible = [](const Character& character) { return !isWhitespace(character.value); };
    switch (normalizer) {
        case Normalizer::DropControls:
            return dropControls(text);
        case Normalizer::SpaceChinese:
            return spaceChinese(text);
        case Normalizer::StripAccents:
            return stripAccents(text);
        case Normalizer::Lowercase:
            return lowercase(text);
        case Normalizer::CharacterMap:
            return mapCharacters(text, CharacterMap(recipe.characterMap));
        case Normalizer::Compose:
            return compose(text);
        case Normalizer::TrimStart:
            return {std::ranges::find_if(text, visible), text.end()};
        case Normalizer::TrimEnd:
            return {text.begin(), std::find_if(text.rbegin(), text.rend(), visible).base()};
        case Normalizer::CollapseSpaces:
            return collapse(text, [](char32_t value) { return value == ' '; });
        case Normalizer::CollapseWhitespace:
            break;
    }
    return collapse(text, isWhitespace);
}

}  // namespace

Characters normalize(CharacterSpan text, const Recipe& recipe) {
    Characters result(text.begin(), text.end());
    for (const Normalizer normalizer : recipe.normalizers) {
        result = run(normalizer, result, recipe);
    }
    return result;
}

}  // namespace li4::tokenizer
