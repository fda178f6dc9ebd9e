#pragma once

#include <memory>
#include <optional>

#include "app/options/common_options.h"
#include "base/task.h"

namespace li4 {

class ModelLibrary;

/// What every command works with. Each part is opened when it is first asked for, after the arguments are parsed.
class Context {
public:
    explicit Context(Command& program);

    [[nodiscard]] bool json() const { return json_; }
    const Workspace& workspace();
    ModelLibrary& models();
    /// Shows progress on standard error, and is cancelled by Ctrl-C.
    [[nodiscard]] const Task& task() const { return task_; }

private:
    CommonOptions options_;
    bool json_ = false;
    std::optional<Workspace> workspace_;
    std::shared_ptr<ModelLibrary> models_;
    Task task_;
};

}  // namespace li4
