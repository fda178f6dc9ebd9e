#include "core/model/weight_files.h"

#include <set>

#include "core/model/json_file.h"

namespace li4 {

namespace fs = std::filesystem;

std::vector<std::string> weightFileNames(const fs::path& folder) {
    if (fs::exists(folder / wholeWeightsName)) {
        return {wholeWeightsName};
    }
    if (const fs::path index = folder / shardIndexName; fs::exists(index)) {
        return readJsonFile(index, [&](const nlohmann::json& values) {
            std::set<std::string> shards;
            for (const std::string shard : values.at("weight_map")) {
                if (shard.find('/') != std::string::npos || !shard.ends_with(".safetensors")) {
                    throw Error(index.string() + " names the shard \"" + shard +
                                "\", which is not a safetensors file in the model's own folder.");
                }
                shards.insert(shard);
            }
            return std::vector(shards.begin(), shards.end());
        });
    }
    if (fs::exists(folder / "pytorch_model.bin") || fs::exists(folder / "pytorch_model.bin.index.json")) {
        throw Error(folder.string() +
                    " has only pickled weights, which can run code when they are read. If you trust them, convert "
                    "them to safetensors: in Python, load the model with Transformers and call save_pretrained.");
    }
    throw Error(folder.string() + " has no " + wholeWeightsName + ".");
}

}  // namespace li4
