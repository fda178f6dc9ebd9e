#pragma once

#include <string>

namespace li4 {

enum class DeviceChoice { Auto, Cpu, Cuda };

/// Where the numbers are crunched.
struct Device {
    bool cuda = false;
    int threads = 1;
    bool fastBfloat16 = false;  ///< The hardware multiplies bf16 itself, so training uses it.
    bool fellBack = false;      ///< There is an NVIDIA driver, and the CPU is used all the same.
    std::string reason;         ///< Why this device, as a sentence for the user.

    /// Such as "CPU, 8 threads".
    [[nodiscard]] std::string description() const;
};

/// Call once, before any other use of LibTorch. `threads` of 0 means one for each core that the process may use.
/// Throws if CUDA is demanded and cannot be had.
Device selectDevice(DeviceChoice choice, int threads = 0);

}  // namespace li4
