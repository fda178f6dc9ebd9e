#include "core/library/model_details.h"

#include <fmt/core.h>

namespace li4 {

std::string ModelDetails::kindText() const {
    if (!problem.empty()) {
        return "";
    }
    if (kind == ModelKind::Trained) {
        return (manifest ? manifest->head : HeadConfig()).description();
    }
    if (kind == ModelKind::Encoder) {
        return "Encoder";
    }
    return kind == ModelKind::Checkpoint ? "NLI checkpoint" : "Needs labels";
}

std::string ModelDetails::statusText() const {
    if (!problem.empty()) {
        return "Damaged";
    }
    if (!installed) {
        return inWorkspace && !manifest ? "Not set up" : "Not downloaded";
    }
    return "Installed";
}

std::vector<std::pair<std::string, std::string>> ModelDetails::facts() const {
    const std::string ofEncoder = kind == ModelKind::Trained ? " (its encoder's)" : "";
    const auto known = [&](const std::string& text) { return text.empty() ? "Not known" : text + ofEncoder; };
    std::vector<std::pair<std::string, std::string>> facts{{"Kind", kindText()}};
    if (manifest) {
        facts.emplace_back(
            "Encoder", (origin.empty() ? manifest->base : origin) + (manifest->frozen ? ", frozen" : ", fine-tuned"));
    } else if (origin != name) {
        facts.emplace_back(kind == ModelKind::Trained ? "Encoder" : "Copy of", origin);
    }
    if (bytes > 0) {
        const bool shares = manifest && manifest->sharedEncoder;
        facts.emplace_back("Size", sizeText(bytes) + (shares ? ", and its encoder in the Hugging Face cache" : ""));
    }
    facts.emplace_back("Languages", known(card.languages));
    facts.emplace_back("Licence", known(card.licence));
    facts.emplace_back("Trained on", card.trainedOn);
    std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
    return facts;
}

std::string sizeText(std::int64_t bytes) {
    const std::int64_t megabytes = (bytes + 999'999) / 1'000'000;
    return megabytes < 1000 ? fmt::format("{} MB", megabytes)
                            : fmt::format("{:.1f} GB", static_cast<double>(bytes) / 1e9);
}

}  // namespace li4
