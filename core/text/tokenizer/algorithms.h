#pragma once

#include <functional>
#include <vector>

#include "core/text/tokenizer/characters.h"
#include "core/text/tokenizer/recipe.h"

namespace li4::tokenizer {

/// Appends the tokens of one word. It refers to the recipe that it was made from.
using WordEncoder = std::function<void(const Bytes& word, std::vector<Token>& tokens)>;

WordEncoder unigramEncoder(const Recipe& recipe);
WordEncoder bytePairEncoder(const Recipe& recipe);
WordEncoder wordPieceEncoder(const Recipe& recipe);

inline Token tokenOf(std::int32_t id, const Bytes& word, std::size_t begin, std::size_t end) {
    return {id, word.owners[begin]->begin, word.owners[end - 1]->end};
}

inline bool isCharacterEdge(const Bytes& word, std::size_t position) {
    return position == word.text.size() || word.owners[position] != word.owners[position - 1];
}

struct Match {
    std::int32_t id = 0;
    std::size_t end = 0;
};

/// The longest piece that is `prefix` and then the characters of `word` from `begin` on.
std::optional<Match> longestMatch(const Vocabulary& vocabulary, const Bytes& word, std::size_t begin,
                                  std::string_view prefix = {});

}  // namespace li4::tokenizer
