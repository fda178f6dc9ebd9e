#include "app/options/common_options.h"

#include "base/error.h"

namespace li4 {

CommonOptions::CommonOptions(Command& program) {
    program.option("--workspace", &workspace_, "The folder that holds your work (or set LI4_WORKSPACE)")
        .option("--device", &device_, "Where to compute", {.choices = {"auto", "cpu", "cuda"}})
        .option("--threads", &threads_, "CPU threads; by default, one per core");
}

Workspace CommonOptions::openWorkspace() const {
    return Workspace(workspace_.empty() ? Workspace::defaultRoot() : std::filesystem::path(workspace_));
}

Device CommonOptions::selectDevice() const {
    constexpr int mostThreads = 1024;
    if (threads_ < 0 || threads_ > mostThreads) {
        throw UsageError("--threads must be from 1 to " + std::to_string(mostThreads) + ".");
    }
    const DeviceChoice named = device_ == "cuda" ? DeviceChoice::Cuda : DeviceChoice::Cpu;
    return li4::selectDevice(device_ == "auto" ? DeviceChoice::Auto : named, threads_);
}

}  // namespace li4
