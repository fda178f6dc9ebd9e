#include <array>
#include <queue>
#include <unordered_map>

#include "core/text/tokenizer/algorithms.h"

namespace li4::tokenizer {

namespace {

/// A token in the making, stored at its first byte.
struct Symbol {
    std::int32_t id = 0;  ///< `merged` once it is part of the symbol before it.
    std::uint32_t previous = 0;
    std::uint32_t next = 0;
};

constexpr std::int32_t merged = -1;

class BytePairEncoder {
public:
    explicit BytePairEncoder(const Recipe& recipe) : recipe_(&recipe) {
        // The vocabulary spells a printable Latin-1 byte as itself, and the others as U+0100 onwards.
        char32_t nextStandIn = 0x100;
        for (char32_t byte = 0; byte < byteIds_.size(); ++byte) {
            const bool printable = (byte > ' ' && byte < 0x7f) || (byte > 0xa0 && byte != 0xad);
            const Character spelling{printable ? byte : nextStandIn++};
            byteIds_.at(byte) = recipe.vocabulary.at(utf8Of({&spelling, 1}));
        }
        ranks_.reserve(recipe.merges.size());
        for (std::uint32_t rank = 0; rank < recipe.merges.size(); ++rank) {
            ranks_[keyOf(recipe.merges[rank].left, recipe.merges[rank].right)] = rank;
        }
    }

    void operator()(const Bytes& word, std::vector<Token>& tokens) const {
        const std::vector<Symbol> symbols = merge(word.text);
        for (std::size_t begin = 0; begin < symbols.size(); begin = symbols[begin].next) {
            const Symbol& symbol = symbols[begin];
            tokens.push_back(tokenOf(symbol.id, word, begin, symbol.next));
            if (recipe_->trimOffsets) {
                trim(tokens.back(), std::string_view(word.text).substr(begin, symbol.next - begin),
                     std::span(word.owners).subspan(begin));
            }
        }
    }

private:
    static std::uint64_t keyOf(std::uint32_t left, std::uint32_t right) { return std::uint64_t{left} << 32U | right; }

    /// Applies the best merge, leftmost first, until none is left. A queue keeps a very long word quick.
    [[nodiscard]] std::vector<Symbol> merge(std::string_view text) const {
        std::vector<Symbol> symbols(text.size());
        using Candidate = std::pair<std::uint32_t, std::uint32_t>;  // rank, position
        std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
        const auto offer = [&](std::uint32_t left) {
            if (left < symbols.size() && symbols[left].next < symbols.size()) {
                const auto found = ranks_.find(keyOf(symbols[left].id, symbols[symbols[left].next].id));
                if (found != ranks_.end()) {
                    candidates.emplace(found->second, left);
                }
            }
        };
        for (std::uint32_t index = 0; index < symbols.size(); ++index) {
            symbols[index] = {byteIds_.at(static_cast<unsigned char>(text[index])), index - 1, index + 1};
            offer(index - 1);
        }
        while (!candidates.empty()) {
            const auto [rank, position] = candidates.top();
            candidates.pop();
            const Merge& rule = recipe_->merges[rank];
            Symbol& left = symbols[position];
            if (left.id != rule.left || left.next == symbols.size() || symbols[left.next].id != rule.right) {
                continue;
            }
            symbols[left.next].id = merged;
            left = {rule.result, left.previous, symbols[left.next].next};
            if (left.next < symbols.size()) {
                symbols[left.next].previous = position;
            }
            offer(left.previous);
            offer(position);
        }
        return symbols;
    }

    void trim(Token& token, std::string_view piece, std::span<const Character* const> owners) const {
        const std::size_t leading = std::min(piece.find_first_not_of(' '), piece.size());
        const bool prefixOnly = leading == 1 && token.begin == 0 && recipe_->prefixSpace != PrefixSpace::Never;
        if (!prefixOnly) {
            token.begin = leading == piece.size() ? token.end : owners[leading]->begin;
        }
        token.end = leading == piece.size() ? token.begin : owners[piece.find_last_not_of(' ')]->end;
    }

    const Recipe* recipe_;
    std::array<std::int32_t, 256> byteIds_{};
    std::unordered_map<std::uint64_t, std::uint32_t> ranks_;
};

}  // namespace

WordEncoder bytePairEncoder(const Recipe& recipe) {
    return BytePairEncoder(recipe);
}

}  // namespace li4::tokenizer
