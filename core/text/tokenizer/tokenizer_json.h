#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>

#include "core/text/tokenizer/recipe.h"

namespace li4::tokenizer {

/// The recipe exactly as tokenizer.json states it. Refuses by name a step or a setting that is not reproduced.
Recipe readTokenizerJson(const std::filesystem::path& file);

/// An entry of `added_tokens` there, or of `added_tokens_decoder` in tokenizer_config.json.
AddedToken readAddedToken(const nlohmann::json& entry, std::int32_t id);

/// BERT's normalizers. Accents go with the case unless `stripAccents` is true or false.
std::vector<Normalizer> bertNormalizers(bool chinese, const nlohmann::json& stripAccents, bool lowercase);

}  // namespace li4::tokenizer
