#pragma once

#include <map>

#include "core/model/head.h"

namespace li4 {

struct LayerShape {
    std::string name;
    std::int64_t inputs = 0;
    std::int64_t outputs = 0;
    /// A new layer's bias is drawn evenly from bias - biasSpread to bias + biasSpread.
    double bias = 0;
    double biasSpread = 0;
};

std::vector<LayerShape> li4Layers(const HeadConfig& config, std::int64_t width);

/// The interactive gates (IGM), their iteration (IIRF) and the label embedding (FLEM). Equations: docs/model.md.
class Li4Head : public Head {
public:
    /// `layers` has an entry for each of li4Layers.
    Li4Head(const HeadConfig& config, std::map<std::string, Linear> layers)
        : config_(config), layers_(std::move(layers)) {}

    [[nodiscard]] HeadOutput operator()(const Statistics& statistics, const Pass& pass) const override;

private:
    using Gates = decltype(GateCall::gates);

    [[nodiscard]] Gates gate(const at::Tensor& p1, const at::Tensor& p2, const at::Tensor& p3, const Pass& pass) const;
    [[nodiscard]] at::Tensor iterate(const Statistics& statistics, const Pass& pass,
                                     std::vector<GateCall>& calls) const;
    [[nodiscard]] at::Tensor embedLabels(const at::Tensor& z, const Statistics& statistics, const Pass& pass) const;

    HeadConfig config_;
    std::map<std::string, Linear> layers_;
};

}  // namespace li4
