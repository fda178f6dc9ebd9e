#include <algorithm>
#include <limits>

#include "core/text/tokenizer/algorithms.h"

namespace li4::tokenizer {

namespace {

/// The last piece of the best way to reach a position in the word.
struct Step {
    double score = -std::numeric_limits<double>::infinity();
    std::uint32_t begin = 0;
    std::int32_t id = 0;
};

/// Sums are in double precision and the earliest start wins a tie, which is what gives Transformers' order of pieces.
std::vector<Step> bestSteps(const Bytes& word, const Recipe& recipe, double unknownScore) {
    const std::string_view text = word.text;
    std::vector<Step> steps(text.size() + 1);
    steps[0].score = 0;
    for (std::uint32_t begin = 0; begin < text.size(); ++begin) {
        if (begin > 0 && !isCharacterEdge(word, begin)) {
            continue;
        }
        const std::size_t last = std::min(text.size(), begin + std::max<std::size_t>(recipe.vocabulary.longest(), 4));
        for (std::size_t end = begin + 1; end <= last; ++end) {
            if (!isCharacterEdge(word, end)) {
                continue;
            }
            const auto id = recipe.vocabulary.find(text.substr(begin, end - begin));
            const double score = steps[begin].score + (id ? recipe.scores[*id] : unknownScore);
            if ((id || word.owners[begin] == word.owners[end - 1]) && score > steps[end].score) {
                steps[end] = {score, begin, id.value_or(recipe.unknown)};
            }
        }
    }
    return steps;
}

}  // namespace

WordEncoder unigramEncoder(const Recipe& recipe) {
    if (recipe.unknown < 0 || recipe.unknown >= std::ssize(recipe.scores)) {
        throw Error("unk_id is outside the vocabulary");
    }
    constexpr double unknownPenalty = 10;
    const double unknownScore = std::ranges::min(recipe.scores) - unknownPenalty;
    return [&recipe, unknownScore](const Bytes& word, std::vector<Token>& tokens) {
        const std::vector<Step> steps = bestSteps(word, recipe, unknownScore);
        const auto before = std::ssize(tokens);
        for (std::size_t end = word.text.size(); end > 0; end = steps[end].begin) {
            const Token token = tokenOf(steps[end].id, word, steps[end].begin, end);
            if (token.id == recipe.unknown && std::ssize(tokens) > before && tokens.back().id == token.id) {
                tokens.back().begin = token.begin;
            } else {
                tokens.push_back(token);
            }
        }
        std::reverse(tokens.begin() + before, tokens.end());
    };
}

}  // namespace li4::tokenizer
