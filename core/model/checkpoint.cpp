#include "core/model/checkpoint.h"

#include "core/model/weight_files.h"

namespace li4 {

namespace {

std::string usualName(std::string name) {
    for (const std::string_view prefix : {"bert.", "roberta.", "deberta."}) {
        if (name.starts_with(prefix)) {
            name.erase(0, prefix.size());
        }
    }
    const std::string module = name.substr(0, name.rfind('.'));
    if (name.ends_with(".gamma")) {
        return module + ".weight";
    }
    return name.ends_with(".beta") ? module + ".bias" : name;
}

}  // namespace

Tensors readCheckpoint(const std::filesystem::path& folder) {
    Tensors tensors;
    for (const std::string& file : weightFileNames(folder)) {
        for (const auto& [name, tensor] : readSafetensors(folder / file)) {
            tensors[usualName(name)] = tensor;
        }
    }
    return tensors;
}

}  // namespace li4
