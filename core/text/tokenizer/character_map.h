#pragma once

#include <optional>
#include <string_view>

namespace li4::tokenizer {

/// Sentencepiece's precompiled normalization table: a size, a double-array trie of that size, and the replacements.
/// Its library does not expose the table, and applies it in another way than Transformers.
class CharacterMap {
public:
    /// Keeps a view of `table`. Throws if it is damaged.
    explicit CharacterMap(std::string_view table);

    /// The replacement for the shortest start of `text` that has one.
    [[nodiscard]] std::optional<std::string_view> find(std::string_view text) const;

private:
    std::string_view trie_;
    std::string_view replacements_;
};

}  // namespace li4::tokenizer
