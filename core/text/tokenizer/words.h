#pragma once

#include <functional>

#include "core/text/tokenizer/characters.h"
#include "core/text/tokenizer/recipe.h"

namespace li4::tokenizer {

using WordVisitor = std::function<void(CharacterSpan)>;

/// Runs the recipe's splitters. No token crosses the edge of a word, and no word is empty.
void forEachWord(CharacterSpan text, const Recipe& recipe, const WordVisitor& visit);

}  // namespace li4::tokenizer
