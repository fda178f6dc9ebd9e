#pragma once

#include "app/cli/context.h"
#include "core/train/plan.h"

namespace li4 {

/// The options of `train` and `sweep`. Each changes one setting of a preset or of a config file.
class PlanOptions {
public:
    enum class Runs { One, Sweep };

    PlanOptions(Command& command, Runs runs);
    PlanOptions(const PlanOptions&) = delete;
    PlanOptions& operator=(const PlanOptions&) = delete;

    [[nodiscard]] Plan plan(const Device& device) const;

private:
    template <typename Value, typename Setting>
    void add(Command& command, const std::string& name, const std::string& help, Setting setting);
    void addFlag(Command& command, const std::string& name, const std::string& help, std::function<void(Plan&)> change);

    Runs runs_;
    std::string preset_;
    std::string config_;
    bool frozen_ = false;
    std::vector<std::function<void(Plan&)>> changes_;
};

}  // namespace li4
