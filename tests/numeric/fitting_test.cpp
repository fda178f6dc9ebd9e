#include "core/fit/fitting.h"

#include <ATen/ops/one_hot.h>

#include "tests/numeric/tensors.h"
#include "tests/support/files.h"

namespace li4::test {
namespace {

Tensors expectedUnder(const std::string& prefix) {
    Tensors found;
    for (const auto& [name, tensor] : expectedTensors()) {
        if (name.starts_with(prefix)) {
            found[name.substr(prefix.size())] = tensor;
        }
    }
    return found;
}

FitRows referenceRows() {
    FitRows rows{.targets = at::one_hot(expectedTensors().at("steps/labels")).to(at::kFloat)};
    for (const auto& [index, ids] : expectedUnder("steps/ids/")) {
        rows.inputs.push_back(inputOf(ids));
        for (std::size_t token = 0; token < rows.inputs.back().parts.size(); ++token) {
            rows.inputs.back().parts[token] = static_cast<Part>(token % partCount);
        }
    }
    return rows;
}

Network withTinyEncoder(Network network, double dropout) {
    EncoderConfig config = readEncoderConfig(tinyModel());
    config.dropout = config.attentionDropout = dropout;
    Weights weights(readCheckpoint(tinyModel()), "tiny", testDevice());
    network.encoder = std::make_shared<Encoder>(config, weights, Tuning{.embeddings = true});
    network.encoderWeights = weights.learning();
    return network;
}

Network referenceNetwork() {
    Weights weights(expectedUnder("steps/start/"), "head", testDevice());
    Network network{.head = makeHead({.kind = HeadKind::Plain, .dropout = 0}, 32, weights, Learns::Yes)};
    network.headWeights = weights.learning();
    return withTinyEncoder(network, 0);
}

void expectPyTorchSteps(const Network& network) {
    const Recipe recipe{.epochs = 5,
                        .batchSize = 2,
                        .accumulation = 2,
                        .encoderRate = 1e-3,
                        .headRate = 3e-3,
                        .weightDecay = 0.5,
                        .warmupShare = 0.3,
                        .clipNorm = 0.3};
    Fitting fitting(recipe, network, referenceRows());
    for (int step = 0; step < 5; ++step) {
        EXPECT_NEAR(fitting.advance().loss, expectedTensors().at("steps/losses")[step].item<double>(), 1e-4);
    }
    for (const auto& [name, expected] : expectedUnder("steps/encoder/")) {
        EXPECT_TRUE(isClose(network.encoderWeights.at(name), expected, 2e-5)) << name;
    }
    for (const auto& [name, weight] : network.headWeights) {
        EXPECT_TRUE(isClose(weight, expectedTensors().at("steps/head/" + name), 2e-5)) << name;
    }
}

TEST(Fitting, StepsMatchPyTorchWithWarmUpClippingAndDecay) {
    expectPyTorchSteps(referenceNetwork());
}

/// A head on a device with room for only so many rows.
class CrampedHead : public Head {
public:
    CrampedHead(std::shared_ptr<const Head> head, std::int64_t room) : head_(std::move(head)), room_(room) {}

    HeadOutput operator()(const Statistics& statistics, const Pass& pass) const override {
        TORCH_CHECK_WITH(OutOfMemoryError, statistics.values().size(0) <= room_, "no room");
        return (*head_)(statistics, pass);
    }

private:
    std::shared_ptr<const Head> head_;
    std::int64_t room_;
};

TEST(Fitting, TakesTheSameStepsInMicroBatchesWhenMemoryRunsOut) {
    Network network = referenceNetwork();
    network.head = std::make_shared<CrampedHead>(network.head, 1);
    expectPyTorchSteps(network);

    network.head = std::make_shared<CrampedHead>(network.head, 0);
    EXPECT_THROW(Fitting({}, network, referenceRows()).advance(), c10::OutOfMemoryError);
}

TEST(Fitting, ASnapshotGoesOnToTheSameWeightsWithDropout) {
    const Recipe recipe{.epochs = 3, .batchSize = 3, .encoderRate = 1e-3, .headRate = 1e-3};
    const auto start = [&] {
        return Fitting(recipe, withTinyEncoder(Network::withNewHead({}, 32, 1, testDevice()), 0.1), referenceRows());
    };
    const auto go = [](Fitting& fitting) {
        fitting.awaitsScore() ? void(fitting.endEpoch(fitting.epoch() == 2 ? 1 : 0)) : void(fitting.advance());
    };
    Fitting unbroken = start();
    const TempFolder folder;
    for (writeSafetensors(folder.path() / "state", start().snapshot()); !unbroken.done(); go(unbroken)) {
        Fitting resumed = start();
        resumed.restore(readSafetensors(folder.path() / "state"));
        go(resumed);
        writeSafetensors(folder.path() / "state", resumed.snapshot());
    }
    const Tensors end = readSafetensors(folder.path() / "state");
    EXPECT_EQ(unbroken.bestEpoch(), 2);
    for (const auto& [name, tensor] : unbroken.snapshot()) {
        // A GPU adds in no fixed order.
        EXPECT_TRUE(isClose(end.at(name), tensor, testDevice().is_cpu() ? 0 : 1e-2)) << name;
    }
}

TEST(Fitting, StopsEarlyAndEndsWithTheBestEpoch) {
    const Network network = referenceNetwork();
    Fitting fitting({.epochs = 10, .patience = 2, .encoderRate = 1e-3, .headRate = 1e-3}, network, referenceRows());
    at::Tensor best;
    for (const double score : {0.5, 0.8, 0.7, 0.6}) {
        ASSERT_FALSE(fitting.done());
        fitting.advance();
        if (fitting.endEpoch(score)) {
            best = network.headWeights.at("output.weight").detach().clone();
        }
    }
    EXPECT_TRUE(fitting.done());
    EXPECT_EQ(fitting.bestEpoch(), 2);
    EXPECT_FALSE(network.headWeights.at("output.weight").equal(best));
    fitting.restoreBest();
    EXPECT_TRUE(network.headWeights.at("output.weight").equal(best));
}

}  // namespace
}  // namespace li4::test
