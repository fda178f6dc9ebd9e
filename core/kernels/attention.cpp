#include "core/kernels/attention.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/tensor.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace li4 {

namespace {

/// (..., rows, width) -> (..., heads, rows, width / heads)
at::Tensor byHead(const at::Tensor& x, std::int64_t heads) {
    return x.unflatten(-1, {heads, -1}).transpose(-3, -2);
}

/// result[i, j] = rows[i] . table[j - i], counting the table from its middle. One product, then a skewed view of it.
at::Tensor againstDistances(const at::Tensor& rows, const at::Tensor& table) {
    const std::int64_t n = rows.size(-2);
    const at::Tensor scores = rows.matmul(table.narrow(-2, table.size(-2) / 2 - (n - 1), 2 * n - 1).mT());
    if (n == 1) {
        return scores;
    }
    return scores.flatten(-2).narrow(-1, n - 1, n * (2 * n - 2)).unflatten(-1, {n, 2 * n - 2}).narrow(-1, 0, n);
}

/// The attention of sequences of one length.
class Scorer {
public:
    Scorer(const Attention& attention, const Pass& pass) : attention_(attention), pass_(pass) {
        const bool relative = attention.positionKeys.defined();
        const std::int64_t headWidth = attention.query.size(1) / attention.heads;
        scale_ = 1 / std::sqrt(static_cast<double>(headWidth * (relative ? 3 : 1)));
        if (relative) {
            positionKeys_ = byHead(attention.positionKeys.to(attention.query.dtype()), attention.heads);
            // Seen from the key, the distances run the other way.
            positionQueries_ = byHead(attention.positionQueries.to(attention.query.dtype()).flip(0), attention.heads);
        }
    }

    /// Each argument is (..., length, width). `padding` marks keys to ignore, and may be undefined.
    at::Tensor operator()(const at::Tensor& query, const at::Tensor& key, const at::Tensor& value,
                          const at::Tensor& padding) const {
        const at::Tensor q = byHead(query, attention_.heads);
        const at::Tensor k = byHead(key, attention_.heads);
        at::Tensor scores = q.matmul(k.mT());
        if (positionKeys_.defined()) {
            scores = scores + againstDistances(q, positionKeys_) + againstDistances(k, positionQueries_).mT();
        }
        scores = scores * scale_;
        if (padding.defined()) {
            scores = scores.masked_fill(padding, -std::numeric_limits<float>::infinity());
        }
        const at::Tensor weights = pass_.dropout(scores.softmax(-1), attention_.dropout);
        return weights.matmul(byHead(value, attention_.heads)).transpose(-3, -2).flatten(-2);
    }

private:
    const Attention& attention_;
    const Pass& pass_;
    double scale_;
    at::Tensor positionKeys_, positionQueries_;
};

}  // namespace

at::Tensor attend(const Attention& attention, const Pass& pass) {
    return attention.query.is_cpu() ? attendBySequence(attention, pass) : attendPadded(attention, pass);
}

at::Tensor attendBySequence(const Attention& attention, const Pass& pass) {
    const Scorer score(attention, pass);
    const at::IntArrayRef lengths(attention.lengths.data(), attention.lengths.size());
    const auto queries = attention.query.split_with_sizes(lengths);
    const auto keys = attention.key.split_with_sizes(lengths);
    const auto values = attention.value.split_with_sizes(lengths);
    std::vector<at::Tensor> results;
    results.reserve(lengths.size());
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        results.push_back(score(queries[i], keys[i], values[i], {}));
    }
    return at::cat(results);
}

at::Tensor attendPadded(const Attention& attention, const Pass& pass) {
    const auto count = std::ssize(attention.lengths);
    const std::int64_t longest = std::ranges::max(attention.lengths);
    std::vector<std::int64_t> places;
    for (std::int64_t sequence = 0; sequence < count; ++sequence) {
        for (std::int64_t token = 0; token < attention.lengths[sequence]; ++token) {
            places.push_back(sequence * longest + token);
        }
    }
    const at::Tensor place = at::tensor(places).to(attention.query.device());
    const auto pad = [&](const at::Tensor& x) {
        return x.new_zeros({count * longest, x.size(1)}).index_copy(0, place, x).view({count, longest, -1});
    };
    const at::Tensor padding =
        place.new_ones({count * longest}, at::kBool).index_fill(0, place, false).view({count, 1, 1, longest});
    return Scorer(attention, pass)(pad(attention.query), pad(attention.key), pad(attention.value), padding)
        .flatten(0, 1)
        .index_select(0, place);
}

}  // namespace li4
