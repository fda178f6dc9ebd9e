#pragma once

#include "core/text/tokenizer/characters.h"
#include "core/text/tokenizer/recipe.h"

namespace li4::tokenizer {

/// Runs the recipe's normalizers. Each resulting character keeps the place of the one that it came from.
Characters normalize(CharacterSpan text, const Recipe& recipe);

}  // namespace li4::tokenizer
