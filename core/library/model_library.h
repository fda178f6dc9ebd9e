#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/task.h"
#include "core/kernels/device.h"
#include "core/workspace/workspace.h"

namespace li4 {

class Model;

inline const std::string starterModelName = "starter";

/// Finds, loads and shares models. One per process; any thread may call it.
class ModelLibrary {
public:
    ModelLibrary(Workspace workspace, Device device) : workspace_(std::move(workspace)), device_(std::move(device)) {}

    /// `reference` is a model in the workspace, a folder or a hub name; empty means the default model.
    /// Downloads what is missing, and makes the starter on first use.
    std::shared_ptr<const Model> open(const std::string& reference, const Task& task);

    /// The workspace's models, and the starter whether or not it has been made.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] std::string defaultName() const;
    /// False until the starter has been made.
    [[nodiscard]] bool has(const std::string& name) const;

    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Device& device() const { return device_; }

private:
    Workspace workspace_;
    Device device_;
};

}  // namespace li4
