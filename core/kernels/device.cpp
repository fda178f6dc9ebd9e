#include "core/kernels/device.h"

#include <ATen/Parallel.h>
#include <ATen/detail/CUDAHooksInterface.h>
#include <dlfcn.h>
#include <sched.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>

#include "base/error.h"

namespace li4 {

namespace {

int usableCores() {
    cpu_set_t allowed;
    int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    // A container's limit; the file starts with "max" where there is none.
    std::ifstream limit("/sys/fs/cgroup/cpu.max");
    if (long quota = 0, period = 0; limit >> quota >> period && period > 0) {
        cores = std::clamp(static_cast<int>((quota + period - 1) / period), 1, cores);
    }
    return cores;
}

/// Such as 75 for Turing. Asks the driver itself, as this file is built without CUDA's headers.
int computeCapability() {
    constexpr int majorAttribute = 75;
    constexpr int minorAttribute = 76;
    const auto attribute = reinterpret_cast<int (*)(int*, int, int)>(dlsym(RTLD_DEFAULT, "cuDeviceGetAttribute"));
    int major = 0;
    int minor = 0;
    attribute(&major, majorAttribute, 0);
    attribute(&minor, minorAttribute, 0);
    return 10 * major + minor;
}

constexpr int turing = 75;
constexpr int ampere = 80;

/// Loads LibTorch's CUDA half beside the driver, or says why it cannot be used.
std::optional<std::string> loadCuda() {
    Dl_info cpuLibrary{};
    dladdr(reinterpret_cast<void*>(&at::detail::getCUDAHooks), &cpuLibrary);
    const auto cudaLibrary = std::filesystem::path(cpuLibrary.dli_fname).replace_filename("libtorch_cuda.so");
    if (dlopen(cudaLibrary.c_str(), RTLD_NOW | RTLD_GLOBAL) == nullptr) {
        return "LibTorch's CUDA libraries did not load (" + std::string(dlerror()) + "). Run ./bootstrap build.";
    }
    if (!at::detail::getCUDAHooks().hasCUDA()) {
        return "The NVIDIA driver shows no GPU, or is older than CUDA 13 needs (version 580).";
    }
    if (computeCapability() < turing) {
        return "The GPU is older than Turing (GeForce 16 and 20), the first that CUDA 13 supports.";
    }
    return std::nullopt;
}

}  // namespace

std::string Device::description() const {
    return cuda ? "NVIDIA GPU" : "CPU, " + std::to_string(threads) + (threads == 1 ? " thread" : " threads");
}

Device selectDevice(DeviceChoice choice, int threads) {
    Device device{.threads = threads > 0 ? threads : usableCores(), .reason = "The CPU was asked for."};
    if (choice != DeviceChoice::Cpu) {
        const bool driver = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_GLOBAL) != nullptr;
        const std::optional<std::string> obstacle = driver ? loadCuda() : "No NVIDIA driver is installed.";
        if (obstacle && choice == DeviceChoice::Cuda) {
            throw Error("CUDA was asked for and cannot be used. " + *obstacle);
        }
        device.cuda = !obstacle;
        device.fellBack = driver && obstacle;
        device.reason = obstacle.value_or("An NVIDIA GPU was found.");
    }
    device.fastBfloat16 = device.cuda ? computeCapability() >= ampere : __builtin_cpu_supports("avx512bf16") != 0;
    at::set_num_threads(device.threads);
    return device;
}

}  // namespace li4
