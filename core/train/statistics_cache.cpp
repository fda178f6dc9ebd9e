#include "core/train/statistics_cache.h"

#include <ATen/ops/empty.h>

#include "core/hub/sha256.h"
#include "core/workspace/cache.h"

namespace li4 {

namespace {

/// Rows to a file: the most work that an interruption loses.
constexpr std::int64_t blockRows = 512;

template <typename Element>
std::string_view bytesOf(const std::vector<Element>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Element)};
}

std::string keyOf(const std::string& encoderKey, std::span<const ModelInput> inputs) {
    Hasher hasher;
    hasher.add(encoderKey);
    for (const ModelInput& input : inputs) {
        hasher.add(c10::str(" ", input.ids.size(), " ", input.secondSegment, " "));
        hasher.add(bytesOf(input.ids)).add(bytesOf(input.parts));
    }
    return "statistics-" + hasher.hex() + ".safetensors";
}

}  // namespace

Statistics cachedStatistics(ModelLibrary& library, const ModelFiles& encoder, const std::string& encoderHash,
                            std::span<const ModelInput> inputs, const Task& task, const std::string& stage) {
    const Cache cache(library.workspace());
    const std::string encoderKey = encoderHash + sha256OfFile(encoder.encoderFolder / "config.json");
    const auto rows = std::ssize(inputs);
    const at::Tensor all = at::empty({rows, Statistics::vectorsPerRow, readEncoderConfig(encoder.encoderFolder).width});
    std::shared_ptr<const Encoder> loaded;
    for (std::int64_t first = 0; first < rows; first += blockRows) {
        const auto block = inputs.subspan(first, std::min(blockRows, rows - first));
        const at::Tensor place = all.narrow(0, first, std::ssize(block));
        const std::string key = keyOf(encoderKey, block);
        if (!cache.read(key, [&](const auto& path) { place.copy_(readSafetensors(path).at("statistics")); })) {
            loaded = loaded ? loaded : library.encoder(encoder);
            place.copy_(encodeAll(*loaded, block, task, {stage, first, rows}).values());
            cache.write(key, [&](const auto& path) { writeSafetensors(path, {{"statistics", place}}); });
        }
    }
    return Statistics(all);
}

}  // namespace li4
