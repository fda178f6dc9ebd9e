#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/task.h"
#include "core/kernels/device.h"
#include "core/library/model_files.h"
#include "core/workspace/workspace.h"

namespace li4 {

class Encoder;
class Model;

inline const std::string starterModelName = "starter";

/// Finds, loads and shares models. One per process; any thread may call it.
class ModelLibrary {
public:
    ModelLibrary(Workspace workspace, Device device) : workspace_(std::move(workspace)), device_(std::move(device)) {}

    /// `reference` is a model in the workspace, a folder, or a hub name with an optional "@COMMIT"; empty means the
    /// default model. Downloads what is missing, and makes the starter on first use.
    ModelFiles locate(const std::string& reference, const Task& task);
    std::shared_ptr<const Model> open(const std::string& reference, const Task& task);

    /// For inference. Models on the same encoder share one copy.
    std::shared_ptr<const Encoder> encoder(const ModelFiles& files);
    std::shared_ptr<const Tokenizer> tokenizer(const ModelFiles& files);
    std::filesystem::path encoderFolder(const std::string& reference, const Task& task) {
        return locate(reference, task).encoderFolder;
    }
    /// Gives back the memory of the models that nobody is using, and the disk space of those that were deleted.
    void unloadIdleModels();

    /// The workspace's models, and the starter whether or not it has been made.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] std::string defaultName() const;
    /// Only records the choice: setDefaultModel also makes sure that it is a good one.
    void setDefault(const std::string& name) const;
    /// False until the starter has been made.
    [[nodiscard]] bool has(const std::string& name) const;
    /// Where the workspace keeps, or would keep, the model of that name.
    [[nodiscard]] std::filesystem::path folderOf(const std::string& name) const;
    /// Throws a UsageError unless a new model may have the name.
    void requireFreeName(const std::string& name) const;

    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Device& device() const { return device_; }

private:
    void ensureStarter(const Task& task);
    /// What `load` makes of `file`, shared for as long as anyone uses it and the file stays the same.
    template <typename Value, typename Load>
    std::shared_ptr<const Value> shared(const std::filesystem::path& file, Load load);

    Workspace workspace_;
    Device device_;
    std::recursive_mutex mutex_;  ///< Held while loading, and never across a download or a progress report.
    std::map<std::string, std::weak_ptr<const void>> loaded_;
    std::deque<std::shared_ptr<const Model>> recent_;  ///< Kept loaded, so that switching between two is instant.
};

}  // namespace li4
