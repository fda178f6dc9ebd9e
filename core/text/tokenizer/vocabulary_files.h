#pragma once

#include <filesystem>
#include <string>

#include "core/text/tokenizer/recipe.h"

namespace li4::tokenizer {

// Each fills in the algorithm and the vocabulary of a recipe.

/// Returns the rest of tokenizer.json, which is small, as JSON.
std::string readTokenizerJsonVocabulary(const std::filesystem::path& file, Recipe& recipe);

void readVocabText(const std::filesystem::path& file, Recipe& recipe);

void readVocabAndMerges(const std::filesystem::path& vocabFile, const std::filesystem::path& mergesFile,
                        Recipe& recipe);

/// XLM-R was trained with fairseq, which puts four tokens of its own where the file has three.
enum class PieceIds { AsInFile, Fairseq };

/// Also reads the character map.
void readSentencePieceModel(const std::filesystem::path& file, PieceIds ids, Recipe& recipe);

}  // namespace li4::tokenizer
