#include "core/kernels/memory.h"

#include <ATen/DeviceAccelerator.h>
#include <unistd.h>

#include <fstream>
#include <string_view>

namespace li4 {

bool isOutOfMemory(const std::exception& error) {
    const std::string_view message = error.what();
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
           dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr ||
           message.find("can't allocate memory") != std::string_view::npos ||
           message.find("out of memory") != std::string_view::npos;
}

std::int64_t memoryInUse(const Device& device) {
    if (device.cuda) {
        return at::accelerator::getDeviceStats(0).reserved_bytes.front().current;
    }
    std::int64_t mappedPages = 0;
    std::int64_t residentPages = 0;
    std::ifstream("/proc/self/statm") >> mappedPages >> residentPages;
    return residentPages * sysconf(_SC_PAGESIZE);
}

}  // namespace li4
