#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

namespace li4 {

struct Token {
    std::int32_t id = 0;
    /// The bytes of the original UTF-8 text that the token stands for.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// How a checkpoint joins two texts: `start` A `middle` B `end`.
struct PairTemplate {
    std::int32_t start = 0;
    std::vector<std::int32_t> middle;  ///< One separator for BERT and DeBERTa, two for RoBERTa and XLM-R.
    std::int32_t end = 0;
    std::int32_t secondSegment = 0;  ///< The segment id of B and `end`.
};

/// Safe to use from several threads at once.
class Tokenizer {
public:
    virtual ~Tokenizer() = default;

    /// Adds no special tokens, and finds none: `[SEP]` in the text is text.
    [[nodiscard]] virtual std::vector<Token> encode(std::string_view text) const = 0;
    [[nodiscard]] virtual const PairTemplate& pairTemplate() const = 0;
    /// Of the ids that encode() and the pair template can give.
    [[nodiscard]] virtual std::int32_t largestId() const = 0;
};

/// Reads the tokenizer files of a model folder, and refuses by name what it cannot reproduce exactly.
std::shared_ptr<const Tokenizer> loadTokenizer(const std::filesystem::path& folder);

/// The files in a model folder that can make up a tokenizer: what to download, and what to copy with a model.
const std::vector<std::string_view>& tokenizerFileNames();

}  // namespace li4
