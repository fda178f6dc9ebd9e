#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/library/manifest.h"

namespace li4 {

/// Where a model is on disk.
struct ModelFiles {
    std::string name;
    std::filesystem::path folder;
    std::optional<Manifest> manifest;  ///< None for a checkpoint as it was published.
    std::filesystem::path encoderFolder;
    std::optional<HubModel> hub;  ///< The encoder's place on the hub, with its commit, if that is where it came from.

    /// SHA-256 of the encoder's weights. Costs nothing in the Hugging Face cache, which names files by it.
    [[nodiscard]] std::string encoderHash() const;
};

/// Whether the copies may be hard links. That is safe only between files that are never changed in place.
enum class Linking { Allowed, Never };

/// Copies an encoder's config, tokenizer and weights into an existing folder.
void copyEncoder(const std::filesystem::path& from, const std::filesystem::path& to, Linking linking);
/// The model with its encoder, so that the copy needs nothing else.
void copyWholeModel(const ModelFiles& model, const std::filesystem::path& to);
void copyTokenizer(const std::filesystem::path& from, const std::filesystem::path& to, Linking linking);
/// Whole and on disk when it returns.
void copyModelFile(const std::filesystem::path& from, const std::filesystem::path& to, Linking linking);

}  // namespace li4
