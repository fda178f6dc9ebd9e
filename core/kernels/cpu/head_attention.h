#pragma once

#include <cstdint>
#include <vector>

#include "core/kernels/cpu/vector_kernels.h"

namespace li4::cpu {

/// A zeroed matrix with a margin between its rows, so that a skewed view of it stays clear of the other rows' values.
class Scratch {
public:
    void reset(std::int64_t rows, std::int64_t columns);
    /// Becomes a copy of the matrix, which is rows x columns.
    void load(Strided from, std::int64_t rows, std::int64_t columns);
    void store(Strided to) const;

    [[nodiscard]] float* row(std::int64_t index) const { return first_ + index * stride_; }
    [[nodiscard]] Strided view() const { return {first_, stride_}; }

private:
    std::vector<float> values_;
    float* first_ = nullptr;
    std::int64_t rows_ = 0;
    std::int64_t columns_ = 0;
    std::int64_t stride_ = 0;
};

/// One of DeBERTa's position tables for one head, from the point of view of the tokens that it is multiplied with.
struct DistanceTable {
    Scratch byDistance, byChannel, gradient;
    std::int64_t middle = 0;  ///< The row of distance 0.
};

/// Attention of one head, a sequence at a time, in buffers that stay in the cache. One thread uses one of these.
class HeadAttention {
public:
    struct Settings {
        std::int64_t width = 0;  ///< Of the head.
        float scale = 1;
        float dropout = 0;
        std::uint64_t seed = 0;
    };

    struct Sequence {
        Strided query, key, value;
        std::int64_t length = 0;
        std::uint64_t firstWeight = 0;  ///< Its place among all attention weights of the call, for dropout.
    };

    explicit HeadAttention(const Settings& settings) : settings_(settings) {}

    /// Each has a row for each distance from a query to a key, rising.
    void setPositions(Strided keys, Strided queries, std::int64_t distances, bool withGradients);

    void forward(const Sequence& sequence, Strided output);
    /// Computes the weights again, as that is cheaper than keeping them.
    void backward(const Sequence& sequence, Strided outputGradient, const Sequence& gradients);
    /// Summed over the calls of backward since setPositions.
    void storePositionGradients(Strided keys, Strided queries) const;

private:
    void computeWeights(const Sequence& sequence);
    void drop(const Scratch& from, const Scratch& to, const Sequence& sequence) const;
    void addDistanceScores(Strided tokens, const DistanceTable& table, const Scratch& scores, std::int64_t n) const;
    void addDistanceGradients(const Scratch& scores, const Scratch& tokens, const DistanceTable& table,
                              std::int64_t n) const;

    const VectorKernels& kernels_ = vectorKernels();
    Settings settings_;
    bool relative_ = false;
    DistanceTable positionKeys_, positionQueries_;
    Scratch weights_, square_, scoreGradient_, operand_, queries_, keys_, result_;
};

}  // namespace li4::cpu
