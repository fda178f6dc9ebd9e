#include "core/kernels/cpu/head_attention.h"

#include <algorithm>

namespace li4::cpu {

using std::int64_t;

namespace {

// Token i needs only the distances from -i to n - 1 - i. So tokens go in bands, each against the window of the table
// that its tokens share, and a row stride that is one longer lines the products up with the n x n scores.
constexpr int64_t forwardBand = 6;
constexpr int64_t backwardBand = 24;  // It is the inner size of a product there, which must not be too short.
constexpr int64_t margin = 3 * widestVector;

Strided transposed(Strided matrix) {
    return {matrix.data, matrix.columnStride, matrix.rowStride};
}

Strided reversed(Strided matrix, int64_t rows) {
    return {matrix.data + (rows - 1) * matrix.rowStride, -matrix.rowStride, matrix.columnStride};
}

Strided from(Strided matrix, int64_t row, int64_t column = 0) {
    return {matrix.data + row * matrix.rowStride + column * matrix.columnStride, matrix.rowStride, matrix.columnStride};
}

/// A band of scores with a column for each distance, the first being that from the band's last token to token 0.
Strided byDistance(const Scratch& scores, int64_t first, int64_t rows) {
    return {scores.row(first) - (rows - 1), scores.view().rowStride + 1};
}

}  // namespace

void Scratch::reset(int64_t rows, int64_t columns) {
    rows_ = rows;
    columns_ = columns;
    stride_ = (columns + widestVector - 1) / widestVector * widestVector + margin;
    values_.assign(rows * stride_ + margin + widestVector, 0);
    const auto misalignment = reinterpret_cast<std::uintptr_t>(values_.data()) / sizeof(float) % widestVector;
    first_ = values_.data() + margin + widestVector - misalignment;
}

void Scratch::load(Strided from, int64_t rows, int64_t columns) {
    reset(rows, columns);
    if (from.columnStride == 1) {
        for (int64_t i = 0; i < rows; ++i) {
            std::copy_n(from.data + i * from.rowStride, columns, row(i));
        }
        return;
    }
    // A few columns at a time, so that the lines that are read stay in the cache whatever the stride.
    constexpr int64_t block = 8;
    for (int64_t first = 0; first < columns; first += block) {
        for (int64_t i = 0; i < rows; ++i) {
            for (int64_t j = first; j < std::min(first + block, columns); ++j) {
                row(i)[j] = from.data[i * from.rowStride + j * from.columnStride];
            }
        }
    }
}

void Scratch::store(Strided to) const {
    for (int64_t i = 0; i < rows_; ++i) {
        std::copy_n(row(i), columns_, to.data + i * to.rowStride);
    }
}

void HeadAttention::setPositions(Strided keys, Strided queries, int64_t distances, bool withGradients) {
    relative_ = true;
    // Seen from a key, the distances run the other way.
    for (const auto& [table, rows] :
         {std::pair{&positionKeys_, keys}, {&positionQueries_, reversed(queries, distances)}}) {
        table->middle = distances / 2;
        table->byChannel.load(transposed(rows), settings_.width, distances);
        if (withGradients) {
            table->byDistance.load(rows, distances, settings_.width);
            table->gradient.reset(distances, settings_.width);
        }
    }
}

void HeadAttention::storePositionGradients(Strided keys, Strided queries) const {
    positionKeys_.gradient.store(keys);
    positionQueries_.gradient.store(reversed(queries, 2 * positionQueries_.middle + 1));
}

void HeadAttention::addDistanceScores(Strided tokens, const DistanceTable& table, const Scratch& scores,
                                      int64_t n) const {
    for (int64_t first = 0; first < n; first += forwardBand) {
        const int64_t rows = std::min(forwardBand, n - first);
        kernels_.multiplyAdd(rows, n + rows - 1, settings_.width, from(tokens, first),
                             from(table.byChannel.view(), 0, table.middle - (first + rows - 1)),
                             byDistance(scores, first, rows));
    }
}

void HeadAttention::addDistanceGradients(const Scratch& scores, const Scratch& tokens, const DistanceTable& table,
                                         int64_t n) const {
    for (int64_t first = 0; first < n; first += backwardBand) {
        const int64_t rows = std::min(backwardBand, n - first);
        const int64_t window = table.middle - (first + rows - 1);
        const Strided band = byDistance(scores, first, rows);
        kernels_.multiplyAdd(rows, settings_.width, n + rows - 1, band, from(table.byDistance.view(), window),
                             from(result_.view(), first));
        kernels_.multiplyAdd(n + rows - 1, settings_.width, rows, transposed(band), from(tokens.view(), first),
                             from(table.gradient.view(), window));
    }
}

void HeadAttention::computeWeights(const Sequence& sequence) {
    const int64_t n = sequence.length;
    queries_.load(sequence.query, n, settings_.width);
    keys_.load(sequence.key, n, settings_.width);
    if (relative_) {
        square_.reset(n, n);
        addDistanceScores(keys_.view(), positionQueries_, square_, n);
        weights_.load(transposed(square_.view()), n, n);
        addDistanceScores(queries_.view(), positionKeys_, weights_, n);
    } else {
        weights_.reset(n, n);
    }
    operand_.load(transposed(keys_.view()), settings_.width, n);
    kernels_.multiplyAdd(n, n, settings_.width, queries_.view(), operand_.view(), weights_.view());
    for (int64_t i = 0; i < n; ++i) {
        kernels_.softmax(weights_.row(i), n, settings_.scale);
    }
}

void HeadAttention::drop(const Scratch& from, const Scratch& to, const Sequence& sequence) const {
    const int64_t n = sequence.length;
    for (int64_t i = 0; i < n; ++i) {
        kernels_.drop(from.row(i), to.row(i), n, settings_.seed, sequence.firstWeight + i * n, settings_.dropout);
    }
}

void HeadAttention::forward(const Sequence& sequence, Strided output) {
    const int64_t n = sequence.length;
    computeWeights(sequence);
    if (settings_.dropout > 0) {
        drop(weights_, weights_, sequence);
    }
    operand_.load(sequence.value, n, settings_.width);
    result_.reset(n, settings_.width);
    kernels_.multiplyAdd(n, settings_.width, n, weights_.view(), operand_.view(), result_.view());
    result_.store(output);
}

void HeadAttention::backward(const Sequence& sequence, Strided outputGradient, const Sequence& gradients) {
    const int64_t n = sequence.length;
    const int64_t width = settings_.width;
    const auto startResult = [&](Strided square, const Scratch& rows) {
        result_.reset(n, width);
        kernels_.multiplyAdd(n, width, n, square, rows.view(), result_.view());
    };
    computeWeights(sequence);

    square_.reset(n, n);
    drop(weights_, square_, sequence);
    operand_.load(outputGradient, n, width);
    startResult(transposed(square_.view()), operand_);
    result_.store(gradients.value);

    result_.load(transposed(sequence.value), width, n);
    scoreGradient_.reset(n, n);
    kernels_.multiplyAdd(n, n, width, operand_.view(), result_.view(), scoreGradient_.view());
    drop(scoreGradient_, scoreGradient_, sequence);
    for (int64_t i = 0; i < n; ++i) {
        kernels_.softmaxGradient(weights_.row(i), scoreGradient_.row(i), n, settings_.scale);
    }

    startResult(scoreGradient_.view(), keys_);
    if (relative_) {
        addDistanceGradients(scoreGradient_, queries_, positionKeys_, n);
    }
    result_.store(gradients.query);

    startResult(transposed(scoreGradient_.view()), queries_);
    if (relative_) {
        square_.load(transposed(scoreGradient_.view()), n, n);
        addDistanceGradients(square_, keys_, positionQueries_, n);
    }
    result_.store(gradients.key);
}

}  // namespace li4::cpu
