#pragma once

#include <string>

#include "app/options/command.h"
#include "core/kernels/device.h"
#include "core/workspace/workspace.h"

namespace li4 {

/// The options that both programs take.
class CommonOptions {
public:
    explicit CommonOptions(Command& program);
    CommonOptions(const CommonOptions&) = delete;
    CommonOptions& operator=(const CommonOptions&) = delete;

    [[nodiscard]] Workspace openWorkspace() const;
    [[nodiscard]] Device selectDevice() const;

private:
    std::string workspace_;
    std::string device_ = "auto";
    int threads_ = 0;
};

}  // namespace li4
