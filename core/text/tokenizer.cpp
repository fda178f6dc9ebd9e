#include "core/text/tokenizer.h"

#include <bitset>

#include "core/text/tokenizer/algorithms.h"
#include "core/text/tokenizer/normalize.h"
#include "core/text/tokenizer/words.h"

namespace li4 {

namespace {

using namespace tokenizer;

/// Tokens that are cut out of the text wherever they occur, before it is split into words.
class AddedTokens {
public:
    void add(std::string_view text, std::int32_t id) {
        if (!text.empty()) {
            vocabulary_.add(text, id);
            firstBytes_.set(static_cast<unsigned char>(text.front()));
        }
    }

    /// Appends those that it finds, and hands the stretches around them to `encodeRest`.
    void cutOut(CharacterSpan text, std::vector<Token>& tokens, const WordVisitor& encodeRest) const {
        const Character* rest = text.data();
        const Bytes bytes(firstBytes_.any() ? text : CharacterSpan());
        for (std::size_t begin = 0; begin < bytes.text.size();) {
            const bool possible = firstBytes_[static_cast<unsigned char>(bytes.text[begin])];
            if (const auto match = possible ? longestMatch(vocabulary_, bytes, begin) : std::nullopt) {
                encodeRest({rest, bytes.owners[begin]});
                tokens.push_back(tokenOf(match->id, bytes, begin, match->end));
                rest = bytes.owners[match->end - 1] + 1;
                begin = match->end;
            } else {
                ++begin;
            }
        }
        encodeRest({rest, text.data() + text.size()});
    }

private:
    Vocabulary vocabulary_;
    std::bitset<256> firstBytes_;
};

class RecipeTokenizer final : public Tokenizer {
public:
    explicit RecipeTokenizer(Recipe recipe) : recipe_(std::move(recipe)), encodeWord_(wordEncoder(recipe_)) {
        for (const AddedToken& token : recipe_.added) {
            // Normalizing each of them also shows a damaged character map now, and not in the middle of a job.
            const std::string normalized = utf8Of(normalize(decode(token.text), recipe_));
            if (token.special) {
                recipe_.vocabulary.remove(token.text);
            } else if (token.normalized) {
                addedAfterNormalizing_.add(normalized, token.id);
            } else {
                addedAsTyped_.add(token.text, token.id);
            }
        }
    }
    RecipeTokenizer(const RecipeTokenizer&) = delete;
    RecipeTokenizer& operator=(const RecipeTokenizer&) = delete;

    [[nodiscard]] std::vector<Token> encode(std::string_view text) const override {
        std::vector<Token> tokens;
        addedAsTyped_.cutOut(decode(text), tokens, [&](CharacterSpan typed) {
            addedAfterNormalizing_.cutOut(normalize(typed, recipe_), tokens, [&](CharacterSpan normalized) {
                forEachWord(normalized, recipe_, [&](CharacterSpan word) { encodeWord_(Bytes(word), tokens); });
            });
        });
        return tokens;
    }

    [[nodiscard]] const PairTemplate& pairTemplate() const override { return *recipe_.pair; }

    [[nodiscard]] std::int32_t largestId() const override {
        std::int32_t largest = std::max({recipe_.unknown, recipe_.pair->start, recipe_.pair->end});
        for (const std::int32_t id : recipe_.pair->middle) {
            largest = std::max(largest, id);
        }
        for (const auto& [piece, id] : recipe_.vocabulary.entries()) {
            largest = std::max(largest, id);
        }
        for (const AddedToken& token : recipe_.added) {
            largest = std::max(largest, token.special ? 0 : token.id);
        }
        return largest;
    }

private:
    static WordEncoder wordEncoder(const Recipe& recipe) {
        if (recipe.algorithm == Algorithm::Unigram) {
            return unigramEncoder(recipe);
        }
        return recipe.algorithm == Algorithm::BytePair ? bytePairEncoder(recipe) : wordPieceEncoder(recipe);
    }

    Recipe recipe_;
    WordEncoder encodeWord_;
    AddedTokens addedAsTyped_;
    AddedTokens addedAfterNormalizing_;
};

}  // namespace

std::shared_ptr<const Tokenizer> loadTokenizer(const std::filesystem::path& folder) {
    try {
        return std::make_shared<RecipeTokenizer>(readRecipe(folder));
    } catch (const Error& error) {
        const std::string_view reason = error.what();
        throw Error("Cannot use the tokenizer in " + folder.string() + ": " + std::string(reason) +
                    (reason.ends_with('.') ? "" : "."));
    }
}

const std::vector<std::string_view>& tokenizerFileNames() {
    static const std::vector<std::string_view> names{"tokenizer.json",
                                                     "tokenizer_config.json",
                                                     "special_tokens_map.json",
                                                     "added_tokens.json",
                                                     "spm.model",
                                                     "vocab.txt",
                                                     "sentencepiece.bpe.model",
                                                     "vocab.json",
                                                     "merges.txt"};
    return names;
}

}  // namespace li4
