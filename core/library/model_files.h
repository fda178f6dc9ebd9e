#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/library/manifest.h"

namespace li4 {

/// Holds the hub name that a copy of an encoder goes back to, for its licence and its credit.
inline const std::string originName = "li4-origin.txt";

/// Where a model is on disk.
struct ModelFiles {
    std::string name;
    std::filesystem::path folder;
    std::optional<Manifest> manifest;  ///< None for a checkpoint as it was published.
    std::filesystem::path encoderFolder;
    std::optional<HubModel> hub;  ///< The encoder's place on the hub, with its commit, if that is where it came from.

    /// SHA-256 of the encoder's weights. Costs nothing in the Hugging Face cache, which names files by it.
    [[nodiscard]] std::string encoderHash() const;
    /// The hub model that the encoder is, or was fine-tuned from. Empty if that is not known.
    [[nodiscard]] std::string origin() const;
};

/// Whether the copies may be hard links. That is safe only between files that are never changed in place.
enum class Linking { Allowed, Never };

/// The names of an encoder's config, tokenizer and weight files.
std::vector<std::string> encoderFileNames(const std::filesystem::path& folder);

/// Copies those files into an existing folder.
void copyEncoder(const std::filesystem::path& from, const std::filesystem::path& to, Linking linking,
                 const Task& task = {});
/// The model with its encoder, so that the copy needs nothing else and belongs to no training.
void copyWholeModel(const ModelFiles& model, const std::filesystem::path& to, Linking linking = Linking::Never,
                    const Task& task = {});
void copyTokenizer(const std::filesystem::path& from, const std::filesystem::path& to, Linking linking);
/// Whole and on disk when it returns.
void copyModelFile(const std::filesystem::path& from, const std::filesystem::path& to, Linking linking,
                   const Task& task = {});

}  // namespace li4
