#include "core/model/weight_files.h"

#include <set>

#include "core/model/json_file.h"

namespace li4 {

namespace fs = std::filesystem;

bool isPlainName(const std::string& name) {
    return !name.empty() && name.front() != '.' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-") ==
               std::string::npos;
}

std::vector<std::string> shardNames(const fs::path& folder) {
    const fs::path index = folder / shardIndexName;
    return readJsonFile(index, [&](const nlohmann::json& values) {
        std::set<std::string> shards;
        for (const nlohmann::json& shard : values.at("weight_map")) {
            const auto name = shard.get<std::string>();
            if (!isPlainName(name) || !name.ends_with(".safetensors")) {
                throw Error(index.string() + " names the shard " + shard.dump() +
                            ", which is not a safetensors file in the model's own folder.");
            }
            shards.insert(name);
        }
        if (shards.empty()) {
            throw Error(index.string() + " has an empty weight_map, so the model's weights cannot be found.");
        }
        return std::vector(shards.begin(), shards.end());
    });
}

std::string pickledWeightsAdvice(const std::string& model) {
    return model +
           " has no safetensors weights. Pickled weights (pytorch_model.bin) can run code, so they are never opened. "
           "If you trust the model, convert it in Python: load it and its tokenizer with Transformers' "
           "from_pretrained, call save_pretrained(FOLDER) on both, and use that folder.";
}

std::vector<std::string> weightFileNames(const fs::path& folder) {
    if (fs::exists(folder / wholeWeightsName)) {
        return {wholeWeightsName};
    }
    if (fs::exists(folder / shardIndexName)) {
        return shardNames(folder);
    }
    if (fs::exists(folder / "pytorch_model.bin") || fs::exists(folder / "pytorch_model.bin.index.json")) {
        throw Error(pickledWeightsAdvice(folder));
    }
    throw Error(folder.string() + " has no " + wholeWeightsName + ".");
}

}  // namespace li4
