#pragma once

#include <cstdint>

namespace li4::cpu {

/// Rows handed to these kernels have room for their length rounded up to this.
inline constexpr std::int64_t widestVector = 16;

/// A matrix anywhere in memory. The strides may skew or transpose it.
struct Strided {
    float* data;
    std::int64_t rowStride;
    std::int64_t columnStride = 1;
};

/// The innermost loops. vector/kernels.cpp is compiled once for each instruction set.
struct VectorKernels {
    /// c += a b, where a is m x k. Only `a` may have a column stride. Columns past n, up to a whole vector, change too.
    void (*multiplyAdd)(std::int64_t m, std::int64_t n, std::int64_t k, Strided a, Strided b, Strided c);
    /// softmax(scale * row) in place, with zeros up to a whole vector.
    void (*softmax)(float* row, std::int64_t n, float scale);
    /// Turns the gradient of softmax's result into that of its argument, in place.
    void (*softmaxGradient)(const float* probabilities, float* gradient, std::int64_t n, float scale);
    /// Dropout, whose mask is a function of the seed and of each value's place, counted from `first`. So it is the same
    /// for any number of threads, and is made again for the gradient. Touches exactly n values.
    void (*drop)(const float* from, float* to, std::int64_t n, std::uint64_t seed, std::uint64_t first, float rate);
};

extern const VectorKernels avx512Kernels, avx2Kernels, sse2Kernels;

/// The best that this CPU runs, or that ATEN_CPU_CAPABILITY allows.
const VectorKernels& vectorKernels();

}  // namespace li4::cpu
