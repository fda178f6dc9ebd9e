#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/task.h"

namespace li4 {

/// A model on huggingface.co, or wherever HF_ENDPOINT points.
struct HubModel {
    std::string name;      ///< "owner/model"
    std::string revision;  ///< A commit. Empty means the cached `main`, or else the hub's.

    bool operator==(const HubModel&) const = default;
};

/// Whether the hub allows this as the name of a model.
bool isHubName(const std::string& name);

/// The model's snapshot folder in the Hugging Face cache, if its config, weights and tokenizer are all there.
/// The folder's name is the commit.
std::optional<std::filesystem::path> cachedSnapshot(const HubModel& model);

/// Sees a snapshot that has all but its weights, and throws if they are not worth downloading.
using VetSnapshot = std::function<void(const std::filesystem::path&)>;

/// As cachedSnapshot, after downloading what is missing. A cached model needs no network.
std::filesystem::path fetchSnapshot(const HubModel& model, const Task& task, const VetSnapshot& vet = {});

}  // namespace li4
