#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/text/tokenizer.h"
#include "core/text/tokenizer/vocabulary.h"

namespace li4::tokenizer {

enum class Normalizer {
    DropControls,  ///< Also turns each whitespace character into a space.
    SpaceChinese,
    StripAccents,
    Lowercase,
    CharacterMap,
    Compose,
    TrimStart,
    TrimEnd,
    CollapseSpaces,
    CollapseWhitespace,
};

enum class Splitter { Whitespace, Punctuation, Metaspace, ByteLevel };

/// Which stretches of text get a space in front, so that their first word looks like any other.
enum class PrefixSpace { Never, First, Always };

enum class Algorithm { Unigram, BytePair, WordPiece };

struct Merge {
    std::int32_t left = 0;
    std::int32_t right = 0;
    std::int32_t result = 0;
};

/// A token that was added after the vocabulary was learnt.
struct AddedToken {
    std::string text;
    std::int32_t id = 0;
    bool special = false;
    bool normalized = false;  ///< Looked for after the normalizers have run.
    std::string
        unsupportedOption;  ///< Matters only if the token is not special, since special ones are not looked for.
};

/// All that a checkpoint's files say about its tokenizer.
struct Recipe {
    std::vector<Normalizer> normalizers;
    std::string characterMap;  ///< Sentencepiece's precompiled normalization table.
    std::vector<Splitter> splitters;
    PrefixSpace prefixSpace = PrefixSpace::Never;

    Algorithm algorithm = Algorithm::Unigram;
    Vocabulary vocabulary;
    std::int32_t unknown = 0;
    std::vector<double> scores;           ///< Unigram, by id.
    std::vector<Merge> merges;            ///< BytePair, best first.
    bool trimOffsets = false;             ///< BytePair: a token's offsets leave out its spaces.
    std::string continuation = "##";      ///< WordPiece.
    std::size_t maxWordCharacters = 100;  ///< WordPiece.

    std::vector<AddedToken> added;
    std::optional<PairTemplate> pair;
};

/// The vocabulary files with the options of tokenizer_config.json, combined as Transformers 5 does it.
Recipe readRecipe(const std::filesystem::path& folder);

}  // namespace li4::tokenizer
