#include "core/library/manifest.h"

#include <algorithm>
#include <array>

#include "core/library/head_json.h"
#include "core/model/json_file.h"

namespace li4 {

namespace fs = std::filesystem;
using nlohmann::json;

namespace {

constexpr int formatVersion = 1;

/// In the order of Layout.
constexpr std::array<std::string_view, 4> layoutNames{"paper", "premise", "evidence-first", "claim-first"};

Manifest interpret(const json& values, const fs::path& path) {
    if (values.at("format").get<int>() > formatVersion) {
        throw Error(path.string() + " was written by a newer LI4 Workbench. Upgrade to open it.");
    }
    const auto* layout = std::ranges::find(layoutNames, values.at("layout").get<std::string>());
    Manifest manifest{.head = values.at("head"),
                      .layout = static_cast<Layout>(layout - layoutNames.begin()),
                      .maxTokens = values.at("max_tokens"),
                      .base = values.at("base"),
                      .training = values.at("training"),
                      .frozen = values.at("frozen"),
                      .trainedOn = values.at("trained_on")};
    const HeadConfig& head = manifest.head;
    if (layout == layoutNames.end() || head.labels < 2 || head.labels > 3 || head.k < 0 || head.k > mostRounds) {
        throw Error(path.string() + " describes a layout or a head that LI4 Workbench does not have.");
    }
    if (values.contains("shared_encoder")) {
        const json& encoder = values.at("shared_encoder");
        manifest.sharedEncoder = {encoder.at("name"), encoder.at("revision")};
        manifest.sharedEncoderHash = encoder.at("sha256");
    }
    for (const json& score : values.at("scores")) {
        manifest.scores.push_back({score.at("split"), score.at("rows"), score.at("accuracy"), score.at("macro_f1")});
    }
    return manifest;
}

}  // namespace

std::optional<Manifest> readManifest(const fs::path& folder) {
    const fs::path path = folder / manifestName;
    if (!fs::exists(path)) {
        return std::nullopt;
    }
    return readJsonFile(path, [&](const json& values) { return interpret(values, path); });
}

void writeManifest(const fs::path& folder, const Manifest& manifest) {
    json values{{"format", formatVersion},
                {"head", manifest.head},
                {"layout", layoutNames.at(static_cast<std::size_t>(manifest.layout))},
                {"max_tokens", manifest.maxTokens},
                {"base", manifest.base},
                {"training", manifest.training},
                {"frozen", manifest.frozen},
                {"trained_on", manifest.trainedOn},
                {"scores", json::array()}};
    if (const auto& encoder = manifest.sharedEncoder) {
        values["shared_encoder"] = {
            {"name", encoder->name}, {"revision", encoder->revision}, {"sha256", manifest.sharedEncoderHash}};
    }
    for (const Score& score : manifest.scores) {
        values["scores"].push_back(
            {{"split", score.split}, {"rows", score.rows}, {"accuracy", score.accuracy}, {"macro_f1", score.macroF1}});
    }
    writeFile(folder / manifestName, values.dump(2, ' ', false, json::error_handler_t::replace) + "\n");
}

}  // namespace li4
