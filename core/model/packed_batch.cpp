#include "core/model/packed_batch.h"

#include <ATen/ops/tensor.h>

namespace li4 {

PackedBatch::PackedBatch(std::span<const ModelInput> inputs, std::span<const std::int64_t> rows, at::Device device) {
    std::vector<std::int64_t> tokens;
    std::vector<std::int64_t> firstTokens;
    constexpr std::int64_t fields = 4;
    for (const std::int64_t row : rows) {
        const ModelInput& input = inputs[row];
        firstTokens.push_back(std::ssize(tokens) / fields);
        for (std::int64_t i = 0; i < std::ssize(input.ids); ++i) {
            tokens.insert(tokens.end(), {input.ids[i], i, input.secondSegment > 0 && i >= input.secondSegment ? 1 : 0,
                                         std::ssize(lengths) * partCount + static_cast<std::int64_t>(input.parts[i])});
        }
        lengths.push_back(std::ssize(input.ids));
    }
    const at::Tensor table = at::tensor(tokens).view({-1, fields}).t().contiguous().to(device);
    ids = table[0];
    positions = table[1];
    segments = table[2];
    slots = table[3];
    starts = at::tensor(firstTokens).to(device);
}

std::vector<std::span<const std::int64_t>> splitByTokens(std::span<const ModelInput> inputs,
                                                         std::span<const std::int64_t> rows, std::int64_t tokens,
                                                         at::Device device) {
    std::vector<std::span<const std::int64_t>> runs;
    while (!rows.empty()) {
        std::int64_t count = 0;
        for (std::int64_t sum = 0, longest = 0; count < std::ssize(rows); ++count) {
            const auto length = std::ssize(inputs[rows[count]].ids);
            sum += length;
            longest = std::max(longest, length);
            if (count > 0 && (device.is_cpu() ? sum : longest * (count + 1)) > tokens) {
                break;
            }
        }
        runs.push_back(rows.first(count));
        rows = rows.subspan(count);
    }
    return runs;
}

}  // namespace li4
