#include "core/kernels/cpu/vector_kernels.h"

#include <cstdlib>
#include <string_view>

namespace li4::cpu {

namespace {

const VectorKernels& choose() {
    const char* setting = std::getenv("ATEN_CPU_CAPABILITY");
    const std::string_view limit = setting == nullptr ? "" : setting;
    if (limit == "default" || __builtin_cpu_supports("avx2") == 0 || __builtin_cpu_supports("fma") == 0) {
        return sse2Kernels;
    }
    return limit == "avx2" || __builtin_cpu_supports("avx512f") == 0 ? avx2Kernels : avx512Kernels;
}

}  // namespace

const VectorKernels& vectorKernels() {
    static const VectorKernels& chosen = choose();
    return chosen;
}

}  // namespace li4::cpu
