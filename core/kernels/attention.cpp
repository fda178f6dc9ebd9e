#include "core/kernels/attention.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/tensor.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "core/kernels/cpu/attention.h"

namespace li4 {

namespace {

/// (..., rows, width) -> (..., heads, rows, width / heads)
at::Tensor byHead(const at::Tensor& x, std::int64_t heads) {
    return x.unflatten(-1, {heads, -1}).transpose(-3, -2);
}

/// result[i, j] = rows[i] . table[j - i], counting the table from its middle. One product, then a skewed view of it.
at::Tensor againstDistances(const at::Tensor& rows, const at::Tensor& table) {
    const std::int64_t n = rows.size(-2);
    const at::Tensor scores = rows.matmul(byHead(table.to(rows.dtype()), rows.size(-3)).mT());
    return n == 1
               ? scores
               : scores.flatten(-2).narrow(-1, n - 1, n * (2 * n - 2)).unflatten(-1, {n, 2 * n - 2}).narrow(-1, 0, n);
}

}  // namespace

double Attention::scale() const {
    const std::int64_t headWidth = query.size(1) / heads;
    return 1 / std::sqrt(static_cast<double>(headWidth * (positionKeys.defined() ? 3 : 1)));
}

at::Tensor attend(const Attention& attention, const Pass& pass) {
    return attention.query.is_cpu() ? cpu::attend(attention, pass) : attendPadded(attention, pass);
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
        return byHead(x.new_zeros({count * longest, x.size(1)}).index_copy(0, place, x).view({count, longest, -1}),
                      attention.heads);
    };
    const at::Tensor padding =
        place.new_ones({count * longest}, at::kBool).index_fill(0, place, false).view({count, 1, 1, longest});

    const at::Tensor query = pad(attention.query);
    const at::Tensor key = pad(attention.key);
    at::Tensor scores = query.matmul(key.mT());
    if (attention.positionKeys.defined()) {
        // Seen from a key, the distances run the other way.
        scores = scores + againstDistances(query, attention.positionKeys) +
                 againstDistances(key, attention.positionQueries.flip(0)).mT();
    }
    const at::Tensor weights =
        (scores * attention.scale()).masked_fill(padding, -std::numeric_limits<float>::infinity()).softmax(-1);
    const at::Tensor mixed = pass.dropout(weights, attention.dropout).to(query.dtype()).matmul(pad(attention.value));
    return mixed.transpose(1, 2).reshape({count * longest, -1}).index_select(0, place);
}

}  // namespace li4
