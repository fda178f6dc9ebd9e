#include <ATen/ops/cat.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>

#include <random>

#include "core/model/head.h"
#include "tests/numeric/tensors.h"

namespace li4::test {
namespace {

/// The equations of docs/model.md as they stand, on every token of one example, in double precision.
class LiteralLi4 {
public:
    LiteralLi4(const HeadConfig& config, const Tensors& stored) : config_(config) {
        for (const auto& [name, weight] : stored) {
            weights[name] = weight.to(at::kDouble).requires_grad_();
        }
    }

    at::Tensor logits(const at::Tensor& hidden, const std::vector<Part>& parts) {
        const auto rowsOf = [&](Part part) {
            std::vector<at::Tensor> rows;
            for (std::int64_t token = 0; token < std::ssize(parts); ++token) {
                if (parts[token] == part) {
                    rows.push_back(hidden[token]);
                }
            }
            return at::stack(rows);
        };
        gates.clear();
        const at::Tensor hc = rowsOf(Part::Claim);
        at::Tensor he = rowsOf(Part::Evidence);
        at::Tensor hq = rowsOf(Part::Question);
        std::vector means{hc.mean(0), he.mean(0), hq.mean(0)};
        for (int round = 0; round < config_.k; ++round) {
            const at::Tensor nextEvidence = igm(he, hq, hc);
            hq = igm(hq, he, hc);
            he = nextEvidence;
        }
        if (config_.k > 0) {
            means = {igm(hc, he, he).mean(0), igm(hc, hq, hq).mean(0), he.mean(0), hq.mean(0)};
        }
        at::Tensor z = at::gelu(dense("fusion", at::cat(means)));
        if (config_.flem) {
            std::vector pieces{z, z.new_zeros({(128 - z.size(0) % 128) % 128})};
            for (int label = 0; label < config_.labels; ++label) {
                const auto word = static_cast<Part>(static_cast<int>(Part::SupportedWord) + label);
                pieces.push_back(at::gelu(dense("flem.label", rowsOf(word).mean(0))));
            }
            z = config_.asPublished ? dense("flem.value", at::cat(pieces))
                                    : attendAmong(at::cat(pieces).view({-1, 128}));
        }
        return dense("output", dense("hidden", z).tanh());
    }

    Tensors weights;
    std::vector<std::vector<at::Tensor>> gates;

private:
    [[nodiscard]] at::Tensor dense(const std::string& name, const at::Tensor& x) const {
        return x.matmul(weights.at(name + ".weight").t()) + weights.at(name + ".bias");
    }

    /// a W1 + b W2 + bias, where the two matrices are stored side by side.
    [[nodiscard]] at::Tensor mix(const std::string& name, const at::Tensor& a, const at::Tensor& b) const {
        const auto halves = weights.at(name + ".weight").chunk(2, 1);
        return halves[0].mv(a) + halves[1].mv(b) + weights.at(name + ".bias");
    }

    at::Tensor igm(const at::Tensor& h1, const at::Tensor& h2, const at::Tensor& h3) {
        const at::Tensor p1 = h1.amax(0);
        const at::Tensor p2 = h2.amax(0);
        const at::Tensor p3 = h3.amax(0);
        const at::Tensor muC = mix("gate.mu_c", p1, p2).sigmoid();
        const at::Tensor c = mix("gate.conflict", p1 * muC, p2 * (1 - muC)).tanh();
        const at::Tensor muR = mix("gate.mu_r", p1, p3).sigmoid();
        const at::Tensor r = mix("gate.refine", p1 * muR, p3 * muR).tanh();
        const at::Tensor a = r + (1 - muR) * c;
        const at::Tensor g = dense("gate.output", a).tanh();
        gates.push_back({muC, c, muR, r, a, g});
        return g * h1;
    }

    [[nodiscard]] at::Tensor attendAmong(const at::Tensor& pieces) const {
        const auto qkv = dense("flem.query_key_value", pieces).chunk(3, 1);
        return (pieces + (qkv[0].mm(qkv[1].t()) / std::sqrt(128)).softmax(1).mm(qkv[2])).flatten();
    }

    HeadConfig config_;
};

/// Each part has one to five tokens, scattered over the sequence.
ModelInput randomInput(std::mt19937& random) {
    ModelInput input;
    for (int part = 0; part < partCount; ++part) {
        input.parts.insert(input.parts.end(), 1 + random() % 5, static_cast<Part>(part));
    }
    std::ranges::shuffle(input.parts, random);
    input.ids.resize(input.parts.size());
    return input;
}

class Li4OnStatistics : public testing::TestWithParam<HeadConfig> {};

TEST_P(Li4OnStatistics, MatchesTheTokenLevelEquationsInValuesAndGradients) {
    const HeadConfig config = GetParam();
    for (const std::int64_t width : {24, 128, 136}) {
        std::mt19937 shapes(width);
        const at::Generator random = makeGenerator(at::kCPU, width);
        Tensors stored = initialHeadWeights(config, width, 1);
        if (config.k > 0) {
            // About half of the output gates are then negative, where a max-pool turns into a min-pool.
            stored["gate.output.bias"] = randomTensor({width}, random);
        }
        const std::vector inputs{randomInput(shapes), randomInput(shapes), randomInput(shapes)};
        const PackedBatch batch(inputs, std::array<std::int64_t, 3>{0, 1, 2}, testDevice());
        const at::Tensor states = randomTensor({batch.ids.numel(), width}, random);
        const at::Tensor direction = randomTensor({3, config.labels}, random);

        Weights weights(stored, "head", testDevice());
        const at::Tensor hidden = states.to(testDevice(), at::kFloat, false, true).requires_grad_();
        const HeadOutput output = (*makeHead(config, width, weights, Learns::Yes))(pool(hidden, batch), {});
        output.logits.backward(direction.to(testDevice()));

        LiteralLi4 literal(config, stored);
        const at::Tensor literalHidden = states.to(at::kDouble).requires_grad_();
        for (std::int64_t row = 0; row < 3; ++row) {
            const at::Tensor logits =
                literal.logits(literalHidden.split_with_sizes(batch.lengths)[row], inputs[row].parts);
            logits.backward(direction[row].to(at::kDouble));
            EXPECT_TRUE(isClose(output.logits[row], logits, 1e-5));
            ASSERT_EQ(output.calls.size(), config.k > 0 ? 2 * config.k + 2 : 0);
            for (std::size_t call = 0; call < output.calls.size(); ++call) {
                EXPECT_TRUE(
                    isClose(at::stack(output.calls[call].gates).select(1, row), at::stack(literal.gates[call]), 1e-5))
                    << output.calls[call].name;
            }
        }
        const auto expectSameGradient = [](const at::Tensor& ours, const at::Tensor& theirs, const std::string& name) {
            const auto size = theirs.grad().abs().max().item<double>();
            EXPECT_TRUE(isClose(ours.grad(), theirs.grad(), 1e-3 * size + 1e-8)) << name;
        };
        expectSameGradient(hidden, literalHidden, "hidden states");
        for (const auto& [name, weight] : weights.learning()) {
            expectSameGradient(weight, literal.weights.at(name), name);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Heads, Li4OnStatistics,
                         testing::Values(HeadConfig{.k = 0}, HeadConfig{.k = 1}, HeadConfig{.labels = 2, .k = 2},
                                         HeadConfig{.k = 3}, HeadConfig{.k = 7}, HeadConfig{.flem = false},
                                         HeadConfig{.k = 0, .flem = false}, HeadConfig{.asPublished = true}));

TEST(Li4Head, GatesStartOpenUnlessAsPublished) {
    const Statistics statistics(randomTensor({16, Statistics::vectorsPerRow, 256}, makeGenerator(at::kCPU, 1)));
    const auto outputGate = [&](const HeadConfig& config) {
        Weights weights(initialHeadWeights(config, 256, 1), "head", at::kCPU);
        return (*makeHead(config, 256, weights, Learns::No))(statistics, {}).calls.front().gates.back();
    };
    const auto saturated = [](const at::Tensor& gate) {
        return (gate.abs() > 0.99).to(at::kFloat).mean().item<double>();
    };
    EXPECT_GT(outputGate({}).mean().item<double>(), 0.6);
    EXPECT_LT(saturated(outputGate({})), 0.01);
    EXPECT_GT(saturated(outputGate({.asPublished = true})), 0.7);
}

}  // namespace
}  // namespace li4::test
