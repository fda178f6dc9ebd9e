#pragma once

#include <nlohmann/json.hpp>

#include "core/model/head_config.h"

namespace li4 {

void to_json(nlohmann::json& json, const HeadConfig& head);
/// Keys that are absent keep their present values.
void from_json(const nlohmann::json& json, HeadConfig& head);

}  // namespace li4
