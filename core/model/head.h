#pragma once

#include <array>
#include <memory>
#include <vector>

#include "base/label.h"
#include "core/model/gates.h"
#include "core/model/head_config.h"
#include "core/model/statistics.h"

namespace li4 {

/// One call of the interactive gate module. Each gate is rows x width, in the order of gateNames.
struct GateCall {
    std::string name;
    std::array<at::Tensor, gateNames.size()> gates;
};

struct HeadOutput {
    at::Tensor logits;  ///< rows x labels, in the order of Label.
    std::vector<GateCall> calls;
};

/// From an example's statistics to its verdict.
class Head {
public:
    virtual ~Head() = default;
    [[nodiscard]] virtual HeadOutput operator()(const Statistics& statistics, const Pass& pass) const = 0;
};

/// A row of probabilities or of a gate, as plain numbers.
std::vector<float> toVector(const at::Tensor& row);

/// rows x labels, on the CPU. The head's weights are on `device`.
at::Tensor probabilitiesOf(const Head& head, const Statistics& statistics, at::Device device);

/// The weights that a new head starts from.
Tensors initialHeadWeights(const HeadConfig& config, std::int64_t width, std::uint64_t seed);

std::unique_ptr<Head> makeHead(const HeadConfig& config, std::int64_t width, Weights& weights, Learns learns);

/// The classifier that a checkpoint came with. `classes` gives the label of each of its outputs.
std::unique_ptr<Head> checkpointHead(const EncoderConfig& config, const std::vector<Label>& classes, Weights& weights);

}  // namespace li4
