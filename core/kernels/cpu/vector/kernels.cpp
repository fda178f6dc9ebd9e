// Compiled once for each instruction set, with LI4_KERNELS naming the result. It calls no inline function of any
// header: the linker might keep this file's copy for the whole program, and run it on a CPU without those instructions.

#include "core/kernels/cpu/vector_kernels.h"

namespace li4::cpu {

namespace {

using std::int64_t;

#if defined(__AVX512F__)
constexpr int64_t lanes = 16;
constexpr int64_t tileVectors = 4;
#elif defined(__AVX2__)
constexpr int64_t lanes = 8;
constexpr int64_t tileVectors = 2;
#else
constexpr int64_t lanes = 4;
constexpr int64_t tileVectors = 2;
#endif
/// A tile's sums, one row of b and a value of a fill the registers.
constexpr int64_t tileRows = 6;

using Floats [[gnu::vector_size(4 * lanes), gnu::aligned(4), gnu::may_alias]] = float;
using Integers [[gnu::vector_size(4 * lanes)]] = std::int32_t;

Floats& vectorAt(float* place) {
    return *reinterpret_cast<Floats*>(place);
}

const Floats& vectorAt(const float* place) {
    return *reinterpret_cast<const Floats*>(place);
}

float sumOf(Floats values) {
    float sum = 0;
    for (int64_t lane = 0; lane < lanes; ++lane) {
        sum += values[lane];
    }
    return sum;
}

template <int64_t Vectors>
void multiplyTile(int64_t rows, int64_t k, Strided a, Strided b, Strided c) {
    Floats sums[tileRows][Vectors] = {};
    // Rows past the last one repeat it, and are not stored.
    int64_t offsets[tileRows];
    for (int64_t row = 0; row < tileRows; ++row) {
        offsets[row] = (row < rows ? row : rows - 1) * a.rowStride;
    }
    for (int64_t inner = 0; inner < k; ++inner, a.data += a.columnStride, b.data += b.rowStride) {
#pragma GCC unroll 6
        for (int64_t row = 0; row < tileRows; ++row) {
#pragma GCC unroll 4
            for (int64_t vector = 0; vector < Vectors; ++vector) {
                sums[row][vector] += a.data[offsets[row]] * vectorAt(b.data + vector * lanes);
            }
        }
    }
#pragma GCC unroll 6
    for (int64_t row = 0; row < tileRows; ++row) {
#pragma GCC unroll 4
        for (int64_t vector = 0; vector < Vectors; ++vector) {
            if (row < rows) {
                vectorAt(c.data + row * c.rowStride + vector * lanes) += sums[row][vector];
            }
        }
    }
}

template <int64_t Vectors = tileVectors>
void multiplyAdd(int64_t m, int64_t n, int64_t k, Strided a, Strided b, Strided c) {
    for (; n > (Vectors - 1) * lanes; n -= Vectors * lanes, b.data += Vectors * lanes, c.data += Vectors * lanes) {
        for (int64_t row = 0; row < m; row += tileRows) {
            multiplyTile<Vectors>(m - row, k, {a.data + row * a.rowStride, a.rowStride, a.columnStride}, b,
                                  {c.data + row * c.rowStride, c.rowStride});
        }
    }
    if constexpr (Vectors > 1) {
        multiplyAdd<Vectors - 1>(m, n, k, a, b, c);
    }
}

/// e^x for x <= 0, to about 2e-7 of its value: a power of two times a Taylor series. Below e^-60 it gives 0, which
/// keeps slow denormal numbers out of the products that follow.
Floats exponential(Floats x) {
    const auto negligible = x < -60;
    x = negligible ? Floats{} : x;
    const Integers power = __builtin_convertvector(x * 1.44269504F - 0.5F, Integers);
    const Floats rest = x - __builtin_convertvector(power, Floats) * 0.693147181F;
    Floats series = Floats{} + 1.0F / 720;
    constexpr float coefficients[]{1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1, 1};
#pragma GCC unroll 6
    for (const float coefficient : coefficients) {
        series = series * rest + coefficient;
    }
    return negligible ? Floats{} : series * __builtin_bit_cast(Floats, (power + 127) << 23);
}

void softmax(float* row, int64_t n, float scale) {
    for (int64_t i = n; i % lanes != 0; ++i) {
        row[i] = -__builtin_inff();
    }
    Floats highest = vectorAt(row);
    for (int64_t i = lanes; i < n; i += lanes) {
        highest = vectorAt(row + i) > highest ? vectorAt(row + i) : highest;
    }
    float peak = highest[0];
    for (int64_t lane = 1; lane < lanes; ++lane) {
        peak = highest[lane] > peak ? highest[lane] : peak;
    }
    Floats total{};
    for (int64_t i = 0; i < n; i += lanes) {
        total += vectorAt(row + i) = exponential((vectorAt(row + i) - peak) * scale);
    }
    const float share = 1 / sumOf(total);
    for (int64_t i = 0; i < n; i += lanes) {
        vectorAt(row + i) *= share;
    }
}

void softmaxGradient(const float* probabilities, float* gradient, int64_t n, float scale) {
    Floats products{};
    for (int64_t i = 0; i < n; i += lanes) {
        products += vectorAt(probabilities + i) * vectorAt(gradient + i);
    }
    const float mean = sumOf(products);
    for (int64_t i = 0; i < n; i += lanes) {
        vectorAt(gradient + i) = vectorAt(probabilities + i) * (vectorAt(gradient + i) - mean) * scale;
    }
}

void drop(const float* from, float* to, int64_t n, std::uint64_t seed, std::uint64_t first, float rate) {
    const auto threshold = static_cast<std::uint32_t>(static_cast<double>(rate) * 0x1p32);
    const auto start = static_cast<std::uint32_t>(first + seed);
    const auto key = static_cast<std::uint32_t>(seed >> 32);
    const float gain = 1 / (1 - rate);
    // MurmurHash3's final mixing, with the other half of the seed let in half-way.
    for (int64_t i = 0; i < n; ++i) {
        std::uint32_t bits = start + static_cast<std::uint32_t>(i);
        bits = (bits ^ (bits >> 16)) * 0x85ebca6b + key;
        bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
        to[i] = from[i] * ((bits ^ (bits >> 16)) < threshold ? 0 : gain);
    }
}

}  // namespace

const VectorKernels LI4_KERNELS{multiplyAdd<>, softmax, softmaxGradient, drop};

}  // namespace li4::cpu
