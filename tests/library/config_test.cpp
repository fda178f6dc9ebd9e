#include "core/model/encoder_config.h"
#include "tests/library/fixture.h"

namespace li4::test {
namespace {

using testing::ElementsAre;
using Config = LibraryFixture;

TEST_F(Config, EveryRefusalNamesItsSetting) {
    struct Case {
        std::string family, key, value;
    };
    const std::vector<Case> cases{{"bert", "model_type", R"("gpt2")"},
                                  {"deberta", "model_type", R"("deberta")"},
                                  {"roberta", "model_type", "null"},
                                  {"bert", "hidden_size", "null"},
                                  {"bert", "hidden_size", R"("wide")"},
                                  {"bert", "num_hidden_layers", "0"},
                                  {"bert", "num_attention_heads", "5"},
                                  {"bert", "intermediate_size", "-1"},
                                  {"bert", "vocab_size", "99999999999"},
                                  {"bert", "type_vocab_size", "0"},
                                  {"bert", "hidden_act", R"("mish")"},
                                  {"bert", "layer_norm_eps", R"("small")"},
                                  {"bert", "position_embedding_type", R"("relative_key")"},
                                  {"bert", "is_decoder", "true"},
                                  {"bert", "add_cross_attention", "true"},
                                  {"bert", "auto_map", R"({"AutoModel": "own.Model"})"},
                                  {"bert", "quantization_config", R"({"bits": 4})"},
                                  {"bert", "id2label", R"(["a", "b"])"},
                                  {"bert", "architectures", "7"},
                                  {"roberta", "pad_token_id", "-1"},
                                  {"roberta", "max_position_embeddings", "2"},
                                  {"deberta", "relative_attention", "false"},
                                  {"deberta", "share_att_key", "null"},
                                  {"deberta", "conv_kernel_size", "3"},
                                  {"deberta", "embedding_size", "16"},
                                  {"deberta", "pooler_hidden_size", "16"},
                                  {"deberta", "attention_head_size", "8"},
                                  {"deberta", "pos_att_type", R"(["c2p"])"},
                                  {"deberta", "position_buckets", "-1"},
                                  {"deberta", "norm_rel_ebd", R"("batch_norm")"},
                                  {"deberta", "pooler_hidden_act", R"("mish")"}};
    for (const Case& one : cases) {
        const auto folder = variant(one.family, "{\"" + one.key + "\": " + one.value + "}");
        EXPECT_THAT([&] { readEncoderConfig(folder); },
                    testing::ThrowsMessage<Error>(testing::ContainsRegex("config.json: .* " + one.key + " ")))
            << one.key << " = " << one.value;
    }
}

TEST_F(Config, AFileThatIsAbsentOrBrokenIsNamed) {
    EXPECT_THAT([&] { readEncoderConfig(files_.path()); }, failsWith("config.json"));
    files_.write("config.json", "{\"model_type\": ");
    EXPECT_THAT([&] { readEncoderConfig(files_.path()); }, failsWith("config.json"));
}

TEST_F(Config, ClassesComeInTheOrderOfTheirIds) {
    const auto classes = [&](const std::string& family, const std::string& patch) {
        return readEncoderConfig(variant(family, patch)).classNames;
    };
    EXPECT_THAT(classes("deberta", "{}"), ElementsAre("contradiction", "entailment", "neutral"));
    EXPECT_THAT(classes("bert", "{}"), ElementsAre("REFUTES", "SUPPORTS"));
    EXPECT_THAT(classes("bert", R"({"id2label": null})"), ElementsAre("LABEL_0", "LABEL_1"));
    EXPECT_THAT(classes("bert", R"({"id2label": null, "num_labels": 3})"), testing::SizeIs(3));
    EXPECT_THAT(classes("xlm-roberta", R"({"id2label": {"0": "entailment", "1": "neutral"}})"), testing::IsEmpty());
}

TEST_F(Config, TheLengthLimitIsWhatThePositionsAndTheTokenizerAllow) {
    const auto limit = [&](const std::string& family, const std::string& patch, const std::string& tokenizerLimit) {
        const auto folder = variant(family, patch);
        patchJson(folder / "tokenizer_config.json", "{\"model_max_length\": " + tokenizerLimit + "}");
        return readEncoderConfig(folder).maxTokens;
    };
    const std::string unlimited = "1000000000000000019884624838656";
    EXPECT_EQ(limit("roberta", "{}", unlimited), 512);  // Of 514 positions, the first two are never used.
    EXPECT_EQ(limit("roberta", "{}", "514"), 512);
    EXPECT_EQ(limit("roberta", R"({"pad_token_id": 0})", "null"), 513);
    EXPECT_EQ(limit("bert", R"({"max_position_embeddings": 128})", "512"), 128);
    EXPECT_EQ(limit("bert", "{}", "256"), 256);
    EXPECT_EQ(limit("deberta", "{}", unlimited), 512);
    EXPECT_THAT([&] { limit("bert", "{}", "0"); }, failsWith("model_max_length"));
}

TEST_F(Config, AConfigFromBeforeModelTypeIsBert) {
    files_.write("config.json", R"({"hidden_act": "gelu", "hidden_size": 768, "intermediate_size": 3072,
        "max_position_embeddings": 512, "num_attention_heads": 12, "num_hidden_layers": 12, "type_vocab_size": 2,
        "vocab_size": 31090})");
    const EncoderConfig config = readEncoderConfig(files_.path());
    EXPECT_EQ(config.family, Family::Bert);
    EXPECT_EQ(config.firstPosition, 0);
    EXPECT_EQ(config.segments, 2);
    EXPECT_EQ(config.normEpsilon, 1e-12);
    EXPECT_THAT(config.classNames, testing::IsEmpty());
    EXPECT_THAT(bareEncoderConfig(files_.path()), testing::HasSubstr("BertModel"));
}

}  // namespace
}  // namespace li4::test
