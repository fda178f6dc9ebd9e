#pragma once

#include <nlohmann/json.hpp>

#include "core/train/run.h"

/// The JSON forms in which plans and results are stored. Absent keys keep their present values; unknown ones are
/// refused.
namespace li4 {

void to_json(nlohmann::json& values, const Plan& plan);
void from_json(const nlohmann::json& values, Plan& plan);

/// Without its id and state, which have columns of their own.
void to_json(nlohmann::json& values, const Run& run);
void from_json(const nlohmann::json& values, Run& run);

/// Without its id and runs.
void to_json(nlohmann::json& values, const Training& training);
void from_json(const nlohmann::json& values, Training& training);

}  // namespace li4
