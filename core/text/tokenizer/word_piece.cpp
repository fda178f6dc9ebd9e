#include "core/text/tokenizer/algorithms.h"

namespace li4::tokenizer {

std::optional<Match> longestMatch(const Vocabulary& vocabulary, const Bytes& word, std::size_t begin,
                                  std::string_view prefix) {
    std::string piece(prefix);
    for (piece.append(word.text, begin, vocabulary.longest()); piece.size() > prefix.size(); piece.pop_back()) {
        const std::size_t end = begin + piece.size() - prefix.size();
        if (const auto id = isCharacterEdge(word, end) ? vocabulary.find(piece) : std::nullopt) {
            return Match{*id, end};
        }
    }
    return std::nullopt;
}

WordEncoder wordPieceEncoder(const Recipe& recipe) {
    return [&recipe](const Bytes& word, std::vector<Token>& tokens) {
        const std::size_t before = tokens.size();
        const auto characters = static_cast<std::size_t>(word.owners.back() - word.owners.front()) + 1;
        for (std::size_t begin = 0; begin < word.text.size();) {
            const std::string_view prefix = begin > 0 ? recipe.continuation : std::string_view();
            const auto match = characters <= recipe.maxWordCharacters
                                   ? longestMatch(recipe.vocabulary, word, begin, prefix)
                                   : std::nullopt;
            if (!match) {
                tokens.resize(before);
                tokens.push_back(tokenOf(recipe.unknown, word, 0, word.text.size()));
                return;
            }
            tokens.push_back(tokenOf(match->id, word, begin, match->end));
            begin = match->end;
        }
    };
}

}  // namespace li4::tokenizer
