#include <ATen/ops/tensor.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "base/files.h"
#include "core/library/model_transfer.h"
#include "core/model/safetensors.h"
#include "core/model/weight_files.h"
#include "core/verify/check.h"
#include "tests/library/fixture.h"

namespace li4::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using Checkpoint = LibraryFixture;

TEST_F(Checkpoint, GivesTransformersProbabilities) {
    const std::map<std::string, Label> meanings{{"entailment", Label::Supported},
                                                {"SUPPORTS", Label::Supported},
                                                {"contradiction", Label::Refuted},
                                                {"REFUTES", Label::Refuted},
                                                {"neutral", Label::Neutral}};
    std::ifstream file(tinyModel("expected.jsonl"));
    int rows = 0;
    for (std::string line; std::getline(file, line); ++rows) {
        const json expected = json::parse(line);
        const Example example{.claim = expected["claim"], .passages = {{expected["evidence"]}}};
        const auto model = library_.open(tinyModel(expected["model"]), {});
        const Probabilities ours = predict(*model, {&example, 1}, LongRows::Truncate, {}).at(0).probabilities;
        ASSERT_EQ(ours.size(), expected["probabilities"].size());
        for (const auto& [name, theirs] : expected["probabilities"].items()) {
            EXPECT_NEAR(ours.at(indexOf(meanings.at(name))), theirs.get<double>(), 1e-4) << "row " << rows;
        }
    }
    EXPECT_EQ(rows, 12);
}

TEST_F(Checkpoint, PermutingTheHeadsRowsAndNamesChangesNoAnswer) {
    const std::vector<std::string> names{"contradiction", "entailment", "neutral"};
    for (const auto& [family, output] : {std::pair{"deberta", "classifier"}, {"roberta", "classifier.out_proj"}}) {
        const auto original = answers(tinyModel(family));
        for (std::vector<std::int64_t> order{0, 1, 2}; std::ranges::next_permutation(order).found;) {
            const json labels{{"0", names[order[0]]}, {"1", names[order[1]]}, {"2", names[order[2]]}};
            const fs::path renamed = variant(family, json{{"id2label", labels}}.dump());
            EXPECT_NE(answers(renamed), original);

            const fs::path permuted = variant(family, json{{"id2label", labels}}.dump());
            Tensors weights = readSafetensors(permuted / wholeWeightsName);
            for (const char* part : {".weight", ".bias"}) {
                at::Tensor& rows = weights.at(output + std::string(part));
                rows = rows.index_select(0, at::tensor(order));
            }
            writeSafetensors(permuted / wholeWeightsName, weights);
            EXPECT_EQ(answers(permuted), original);
        }
    }
}

TEST_F(Checkpoint, NumberedClassesNeedLabelsFromTheUser) {
    const fs::path folder = variant("deberta", numberedClasses);
    const std::string config = readFile(folder / "config.json");
    EXPECT_THAT([&] { answers(folder); }, failsWith("LABEL_0, LABEL_1, LABEL_2"));
    const auto importAs = [&](const std::string& labels) {
        return [&, labels] { importModel(library_, {folder, "mapped", parseLabelOrder(labels)}, {}); };
    };
    EXPECT_THAT(importAs(""), failsWith("--labels"));
    EXPECT_THAT(importAs("refuted,supported"), failsWith("one label for each"));
    EXPECT_THAT(importAs("refuted,refuted,neutral"), failsWith("a different label"));
    EXPECT_THAT(importAs("refuted,true,neutral"), failsWith("true"));
    EXPECT_THAT(entriesOf(library_.workspace().modelsFolder()), testing::IsEmpty());

    importAs("Contradiction, SUPPORTS ,not enough info")();
    EXPECT_EQ(answers("mapped"), answers(tinyModel()));
    EXPECT_EQ(readFile(folder / "config.json"), config);
}

TEST_F(Checkpoint, ATwoWayHeadNeverGivesTheLabelThatItLacks) {
    const fs::path folder = variant("bert", R"({"id2label": {"0": "not_entailment", "1": "entailment"}})");
    EXPECT_THAT([&] { answers(folder); }, failsWith("not_entailment, entailment"));
    importModel(library_, {folder, "two", {Label::Neutral, Label::Supported}}, {});
    const Probabilities original = answers(tinyModel("bert")).at(0);
    EXPECT_THAT(answers("two").at(0), testing::Pointwise(testing::FloatEq(), {original.at(0), 0.F, original.at(1)}));
}

TEST_F(Checkpoint, AnEncoderWithoutAFittingHeadGivesNoVerdicts) {
    EXPECT_THAT([&] { answers(tinyModel("xlm-roberta")); }, failsWith("Train one on it"));
    EXPECT_THAT([&] { answers(variant("bert", R"({"id2label": null, "num_labels": 5})")); },
                failsWith("Train one on it"));
}

TEST_F(Checkpoint, PickledWeightsAreRefusedWithAdvice) {
    for (const char* pickle : {"pytorch_model.bin", "pytorch_model.bin.index.json"}) {
        const fs::path folder = variant("bert");
        fs::rename(folder / wholeWeightsName, folder / pickle);
        EXPECT_THAT([&] { answers(folder); }, failsWith("save_pretrained"));
        EXPECT_THAT([&] { importModel(library_, {folder}, {}); }, failsWith("save_pretrained"));
    }
}

TEST_F(Checkpoint, AShardOutsideTheFolderIsRefused) {
    const fs::path outside = files_.path() / "outside.safetensors";
    fs::copy(tinyModel() / wholeWeightsName, outside);
    for (const std::string& shard : std::vector<std::string>{"../outside.safetensors", outside, "config.json"}) {
        const fs::path folder = variant("xlm-roberta");
        patchJson(folder / shardIndexName, json{{"weight_map", {{"extra", shard}}}}.dump());
        EXPECT_THAT([&] { library_.encoder(library_.locate(folder, {})); }, failsWith("the model's own folder"));
        EXPECT_THAT([&] { exportModel(library_, folder, files_.path() / "out", {}); }, failsWith("own folder"));
    }
    const fs::path empty = files_.write("empty/" + shardIndexName, R"({"weight_map": {}})").parent_path();
    EXPECT_THAT([&] { weightFileNames(empty); }, failsWith("empty weight_map"));
}

TEST_F(Checkpoint, ATokenizerWithMoreIdsThanEmbeddingsIsRefusedOnLoading) {
    const fs::path swapped = variant("deberta");
    fs::copy(tinyModel("bert") / "tokenizer.json", swapped, fs::copy_options::overwrite_existing);
    EXPECT_THAT([&] { library_.open(swapped, {}); }, failsWith("ids up to 279, but vocab_size in config.json is 201"));

    const auto withToken = [&](bool special) {
        const fs::path folder = variant("bert");
        json tokenizer = json::parse(readFile(folder / "tokenizer.json"));
        json added = tokenizer["added_tokens"][0];
        added.update({{"id", 280}, {"content", "covid"}, {"special", special}});
        tokenizer["added_tokens"].push_back(added);
        writeFile(folder / "tokenizer.json", tokenizer.dump());
        return folder;
    };
    EXPECT_THAT([&] { library_.open(withToken(false), {}); }, failsWith("ids up to 280"));
    EXPECT_EQ(answers(withToken(true)), answers(tinyModel("bert")));  // No text gives a special token.
}

}  // namespace
}  // namespace li4::test
