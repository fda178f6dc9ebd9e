#include <numeric>

#include "tests/numeric/tensors.h"
#include "tests/support/errors.h"

namespace li4::test {
namespace {

class TinyEncoder : public testing::TestWithParam<std::string> {
protected:
    static void expectTransformersStates(const std::optional<Tuning>& tuning, const Pass& pass, double tolerance) {
        const std::vector<int> lengths{33, 1, 512, 2, 150, 7};
        const auto expected = [](int length, const char* what) {
            return expectedTensors().at(c10::str(GetParam(), "/", length, "/", what));
        };
        std::vector<ModelInput> inputs;
        for (const int length : lengths) {
            inputs.push_back(inputOf(expected(length, "ids")));
            inputs.back().secondSegment = GetParam() == "bert" ? std::max(1, length / 2) : 0;
        }
        std::vector<std::int64_t> rows(inputs.size());
        std::iota(rows.begin(), rows.end(), 0);
        Weights weights(readCheckpoint(tinyModel(GetParam())), "tiny", testDevice());
        const Encoder encoder(readEncoderConfig(tinyModel(GetParam())), weights, tuning);
        const PackedBatch batch(inputs, rows, testDevice());

        const auto hidden = encoder(batch, pass).cpu().split_with_sizes(batch.lengths);
        for (std::size_t row = 0; row < lengths.size(); ++row) {
            EXPECT_TRUE(isClose(hidden[row].index_select(0, expected(lengths[row], "kept")),
                                expected(lengths[row], "hidden"), tolerance))
                << lengths[row] << " tokens";
        }
    }
};

TEST_P(TinyEncoder, PackedHiddenStatesAreThoseOfTransformersOnSingleRows) {
    expectTransformersStates(std::nullopt, {}, 1e-4);
}

TEST_P(TinyEncoder, LayersThatLearnComputeTheSame) {
    expectTransformersStates(Tuning{.embeddings = true}, {}, 1e-4);
    expectTransformersStates(Tuning{.frozenLayers = 1}, {}, 1e-4);
}

TEST_P(TinyEncoder, Bfloat16StaysClose) {
    expectTransformersStates(Tuning{}, {.bfloat16 = true}, 0.25);
}

INSTANTIATE_TEST_SUITE_P(Families, TinyEncoder, testing::Values("deberta", "roberta", "bert", "xlm-roberta"));

TEST(Encoder, OnlyTheLayersAboveTheFrozenOnesLearn) {
    Weights weights(readCheckpoint(tinyModel()), "tiny", testDevice());
    const Encoder encoder(readEncoderConfig(tinyModel()), weights, Tuning{.frozenLayers = 1});
    EXPECT_EQ(weights.learning().size(), 16);
    EXPECT_THAT(weights.learning(), testing::Each(testing::Key(testing::StartsWith("encoder.layer.1."))));
}

TEST(Batches, CountPaddingOnAGpuOnly) {
    std::vector<ModelInput> inputs(5, {.ids = std::vector(10, 0)});
    inputs[0].ids.resize(50);
    const std::array<std::int64_t, 5> rows{0, 1, 2, 3, 4};
    using testing::SizeIs;
    EXPECT_THAT(splitByTokens(inputs, rows, 100, at::kCPU), testing::ElementsAre(SizeIs(5)));
    EXPECT_THAT(splitByTokens(inputs, rows, 100, at::kCUDA), testing::ElementsAre(SizeIs(2), SizeIs(3)));
    EXPECT_THAT(splitByTokens(inputs, rows, 1, at::kCPU), SizeIs(5));
}

TEST(Encoder, NamesAWeightThatIsMissingOrMisshapen) {
    const std::string name = "encoder.layer.1.output.dense.weight";
    Tensors stored = readCheckpoint(tinyModel());
    const auto load = [&] {
        Weights weights(stored, "tiny", testDevice());
        return Encoder(readEncoderConfig(tinyModel()), weights, std::nullopt);
    };
    stored[name] = stored[name].t();
    EXPECT_THAT(load, failsWith(name + " is Float[48, 32]"));
    stored.erase(name);
    EXPECT_THAT(load, failsWith("lacks the weight " + name));
}

}  // namespace
}  // namespace li4::test
