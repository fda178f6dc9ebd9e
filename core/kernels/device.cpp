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

/// Loads LibTorch's CUDA half, or says why it cannot be used.
std::optional<std::string> loadCuda() {
    if (dlopen("libcuda.so.1", RTLD_LAZY | RTLD_GLOBAL) == nullptr) {
        return "No NVIDIA driver is installed.";
    }
    Dl_info cpuLibrary{};
    dladdr(reinterpret_cast<void*>(&at::detail::getCUDAHooks), &cpuLibrary);
    const auto cudaLibrary = std::filesystem::path(cpuLibrary.dli_fname).replace_filename("libtorch_cuda.so");
    if (dlopen(cudaLibrary.c_str(), RTLD_NOW | RTLD_GLOBAL) == nullptr) {
        return "LibTorch's CUDA libraries did not load (" + std::string(dlerror()) + "). To fetch them, delete build/ and run ./bootstrap build.";
    }
    if (!at::detail::getCUDAHooks().hasCUDA()) {
        return "The NVIDIA driver shows no GPU, or is older than CUDA 13 needs (version 580).";
    }
    return std::nullopt;
}

/// Ampere and newer. Asks the driver itself, as this file is built without CUDA's headers.
bool gpuHasBfloat16() {
    constexpr int computeCapabilityMajor = 75;
    constexpr int ampere = 8;
    const auto attribute = reinterpret_cast<int (*)(int*, int, int)>(dlsym(RTLD_DEFAULT, "cuDeviceGetAttribute"));
    int major = 0;
    return attribute(&major, computeCapabilityMajor, 0) == 0 && major >= ampere;
}

}  // namespace

std::string Device::description() const {
    return cuda ? "NVIDIA GPU" : "CPU, " + std::to_string(threads) + (threads == 1 ? " thread" : " threads");
}

Device selectDevice(DeviceChoice choice, int threads) {
    Device device{.threads = threads > 0 ? threads : usableCores(), .reason = "The CPU was asked for."};
    if (choice != DeviceChoice::Cpu) {
        const std::optional<std::string> obstacle = loadCuda();
        if (obstacle && choice == DeviceChoice::Cuda) {
            throw Error("CUDA was asked for and cannot be used. " + *obstacle);
        }
        device.cuda = !obstacle;
        device.reason = obstacle.value_or("An NVIDIA GPU was found.");
    }
    device.fastBfloat16 = device.cuda ? gpuHasBfloat16() : __builtin_cpu_supports("avx512bf16") != 0;
    at::set_num_threads(device.threads);
    return device;
}

}  // namespace li4
