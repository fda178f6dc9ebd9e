#include "core/train/presets.h"

#include "base/error.h"
#include "core/library/catalogue.h"

namespace li4 {

namespace {

Preset paperPreset(const std::string& key, const std::string& dataSet, int k, int batchSize, int accumulation) {
    return {"paper-" + key,
            "Paper: " + dataSet,
            "RoBERTa-large with the LI4 authors' settings, gate start and FLEM. Needs a GPU to finish in hours.",
            {.encoder = paperEncoder,
             .tuneEmbeddings = true,
             .head = {.k = k, .asPublished = true},
             .recipe = {.epochs = 30,
                        .batchSize = batchSize,
                        .accumulation = accumulation,
                        .encoderRate = 2e-5,
                        .headRate = 2e-5}}};
}

}  // namespace

std::vector<Preset> presetsFor(const Device& device) {
    return {
        {"quick",
         "Quick",
         "Trains only the LI4 head, on an encoder that stays frozen. The data is encoded once.",
         {.encoder = defaultCheckpoint, .frozen = true, .recipe = {.epochs = 6, .batchSize = 64, .headRate = 5e-4}}},
        {"balanced",
         "Balanced",
         "Fine-tunes the encoder together with the head. Slower than Quick, and more accurate on your data.",
         {.encoder = device.cuda ? defaultCheckpoint : quickCheckpoint,
          .recipe = {.epochs = 3, .batchSize = 16, .headRate = 3e-4}}},
        paperPreset("healthver", "HealthVer", 3, 32, 1),
        paperPreset("faviq-a", "FaVIQ A", 3, 12, 3),
        paperPreset("faviq-r", "FaVIQ R", 3, 12, 4),
        paperPreset("colloquial", "Colloquial Claims", 1, 12, 3)};
}

Plan presetPlan(const std::string& key, const Device& device) {
    std::string keys;
    for (const Preset& preset : presetsFor(device)) {
        if (preset.key == key) {
            return preset.plan;
        }
        keys += (keys.empty() ? "" : ", ") + preset.key;
    }
    throw UsageError("There is no preset \"" + key + "\". Choose one of: " + keys + ".");
}

double usualEncoderRate(std::int64_t width) {
    constexpr std::int64_t base = 768;
    if (width == base) {
        return 4e-5;
    }
    return width < base ? 1.6e-4 : 1e-5;
}

}  // namespace li4
