#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace li4 {

inline const std::string wholeWeightsName = "model.safetensors";
inline const std::string shardIndexName = "model.safetensors.index.json";

/// The names of a model folder's safetensors files: one, or its shards. Refuses a folder with only pickled weights.
std::vector<std::string> weightFileNames(const std::filesystem::path& folder);

}  // namespace li4
