#include "core/text/tokenizer/words.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace li4::tokenizer {

namespace {

constexpr char32_t metaspace = U'▁';

bool isPunctuation(char32_t value) {
    if (value < 0x80) {
        return value > ' ' && value < 0x7f && u_isalnum(static_cast<UChar32>(value)) == 0;
    }
    return hasBertCategory(value, U_GC_P_MASK);
}

/// What becomes of the character at which a text is cut.
enum class Delimiter { Dropped, Alone, StartsWord };

void splitAt(CharacterSpan text, bool (*isDelimiter)(char32_t), Delimiter delimiter, const WordVisitor& visit) {
    std::size_t begin = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (isDelimiter(text[index].value)) {
            visit(text.subspan(begin, index - begin));
            if (delimiter == Delimiter::Alone) {
                visit(text.subspan(index, 1));
            }
            begin = delimiter == Delimiter::StartsWord ? index : index + 1;
        }
    }
    visit(text.subspan(begin));
}

/// The text with `space` for each space, and one in front if the recipe asks for it.
Characters withSpaces(CharacterSpan text, char32_t space, PrefixSpace prefix) {
    Characters result;
    result.reserve(text.size() + 1);
    const Character& first = text.front();
    const bool wanted = prefix == PrefixSpace::Always || (prefix == PrefixSpace::First && first.begin == 0);
    if (wanted && first.value != ' ' && first.value != space) {
        result.push_back({space, first.begin, first.end});
    }
    for (const auto& [value, begin, end] : text) {
        result.push_back({value == ' ' ? space : value, begin, end});
    }
    return result;
}

enum class Kind { Letter, Number, Whitespace, Other };

Kind kindOf(const Character& character) {
    const auto category = U_GET_GC_MASK(static_cast<UChar32>(character.value));
    if ((category & U_GC_L_MASK) != 0) {
        return Kind::Letter;
    }
    if ((category & U_GC_N_MASK) != 0) {
        return Kind::Number;
    }
    return isWhitespace(character.value) ? Kind::Whitespace : Kind::Other;
}

/// GPT-2's rule: a contraction, or a run of one kind with the space before it, or whitespace short of the next word's.
std::size_t byteLevelWordLength(CharacterSpan text) {
    if (text.front().value == '\'') {
        for (const std::u32string_view ending : {U"'s", U"'t", U"'re", U"'ve", U"'m", U"'ll", U"'d"}) {
            if (std::ranges::equal(text.first(std::min(ending.size(), text.size())), ending, {}, &Character::value)) {
                return ending.size();
            }
        }
    }
    std::size_t length = text.front().value == ' ' && text.size() > 1 ? 1 : 0;
    const Kind kind = kindOf(text[length]);
    while (length < text.size() && kindOf(text[length]) == kind) {
        ++length;
    }
    return kind == Kind::Whitespace && length > 1 && length < text.size() ? length - 1 : length;
}

void split(CharacterSpan text, std::span<const Splitter> splitters, PrefixSpace prefix, const WordVisitor& visit) {
    if (text.empty()) {
        return;
    }
    if (splitters.empty()) {
        visit(text);
        return;
    }
    const WordVisitor next = [&](CharacterSpan word) { split(word, splitters.subspan(1), prefix, visit); };
    switch (splitters.front()) {
        case Splitter::Whitespace:
            splitAt(text, isWhitespace, Delimiter::Dropped, next);
            break;
        case Splitter::Punctuation:
            splitAt(text, isPunctuation, Delimiter::Alone, next);
            break;
        case Splitter::Metaspace:
            splitAt(
                withSpaces(text, metaspace, prefix), [](char32_t value) { return value == metaspace; },
                Delimiter::StartsWord, next);
            break;
        case Splitter::ByteLevel:
            const Characters spaced = withSpaces(text, ' ', prefix);
            for (CharacterSpan rest = spaced; !rest.empty();) {
                const std::size_t length = byteLevelWordLength(rest);
                next(rest.first(length));
                rest = rest.subspan(length);
            }
            break;
    }
}

}  // namespace

void forEachWord(CharacterSpan text, const Recipe& recipe, const WordVisitor& visit) {
    split(text, recipe.splitters, recipe.prefixSpace, visit);
}

}  // namespace li4::tokenizer
