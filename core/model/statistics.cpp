#include "core/model/statistics.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/tensor.h>

#include <algorithm>
#include <numeric>

namespace li4 {

Statistics pool(const at::Tensor& hidden, const PackedBatch& batch) {
    const auto rows = std::ssize(batch.lengths);
    const at::Tensor slots = batch.slots.unsqueeze(1).expand_as(hidden);
    const auto reduce = [&](std::string_view how, Part last) {
        return hidden.new_zeros({rows * partCount, hidden.size(1)})
            .scatter_reduce(0, slots, hidden, how, false)
            .view({rows, partCount, -1})
            .narrow(1, static_cast<std::int64_t>(Part::Claim), static_cast<std::int64_t>(last));
    };
    return Statistics(at::cat({hidden.index_select(0, batch.starts).unsqueeze(1), reduce("amax", Part::Question),
                               reduce("amin", Part::Question), reduce("mean", Part::NeutralWord)},
                              1));
}

Statistics encodeAll(const Encoder& encoder, std::span<const ModelInput> inputs, const Task& task, Progress progress) {
    const at::NoGradGuard withoutGradients;
    // Rows of like length go together, as they share DeBERTa's distance table, and their padding on a GPU.
    std::vector<std::int64_t> order(inputs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::int64_t row) { return inputs[row].ids.size(); });
    // A CPU is fastest while a batch's activations stay in its cache.
    const std::int64_t batchTokens = encoder.device().is_cpu() ? 1024 : 8192;

    at::Tensor values = at::empty({std::ssize(inputs), Statistics::vectorsPerRow, encoder.config().width});
    for (const std::span<const std::int64_t> rows : splitByTokens(inputs, order, batchTokens, encoder.device())) {
        task.report(progress);
        const PackedBatch batch(inputs, rows, encoder.device());
        values.index_copy_(0, at::tensor(at::IntArrayRef(rows.data(), rows.size())),
                           pool(encoder(batch, {}), batch).values().cpu());
        progress.done += std::ssize(rows);
    }
    return Statistics(values);
}

}  // namespace li4
