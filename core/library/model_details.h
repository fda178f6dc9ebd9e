#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/library/catalogue.h"
#include "core/library/manifest.h"

namespace li4 {

enum class ModelKind {
    Trained,     ///< With a head that was trained in the workbench.
    Checkpoint,  ///< With its own NLI head.
    Unlabelled,  ///< With its own head, whose labels the user must give.
    Encoder,     ///< Gives no verdicts.
};

/// What is known of a model without loading or downloading it.
struct ModelDetails {
    std::string name;  ///< A reference for ModelLibrary.
    ModelKind kind = ModelKind::Trained;
    bool inWorkspace = false;
    bool isDefault = false;
    bool installed = false;  ///< It opens without a download, and without being made.
    std::filesystem::path folder;
    std::int64_t bytes = 0;  ///< Without an encoder that it shares.
    std::string purpose;
    std::optional<Manifest> manifest;
    std::string origin;   ///< The hub model that its encoder goes back to, if known.
    CardFacts card;       ///< Of a trained model, the languages and the licence are its encoder's.
    std::string problem;  ///< Why it cannot be read. Empty if it can.

    [[nodiscard]] bool givesVerdicts() const {
        return problem.empty() && (kind == ModelKind::Trained || kind == ModelKind::Checkpoint);
    }
    /// "LI4, k = 3", "NLI checkpoint", "Encoder"
    [[nodiscard]] std::string kindText() const;
    /// "Installed", "Not downloaded", "Not set up" or "Damaged"
    [[nodiscard]] std::string statusText() const;
    /// Captions and their texts, as the window, the command line and a model card show them.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> facts() const;
};

/// "283 MB", "1.4 GB"
std::string sizeText(std::int64_t bytes);

}  // namespace li4
