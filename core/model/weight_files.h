#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace li4 {

inline const std::string wholeWeightsName = "model.safetensors";
inline const std::string shardIndexName = "model.safetensors.index.json";

/// Whether `name` needs no escaping in an address, and stays in the folder that it is joined to.
bool isPlainName(const std::string& name);

/// The files that a folder's shard index names, in order. Refuses one that is not in that folder.
std::vector<std::string> shardNames(const std::filesystem::path& folder);

/// Why `model`, a folder or a hub name, cannot be used without safetensors weights, and how to convert it.
std::string pickledWeightsAdvice(const std::string& model);

/// The names of a model folder's safetensors files: one, or its shards. Refuses a folder with only pickled weights.
std::vector<std::string> weightFileNames(const std::filesystem::path& folder);

}  // namespace li4
