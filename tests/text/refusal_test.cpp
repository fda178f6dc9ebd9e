#include <nlohmann/json.hpp>

#include "tests/support/errors.h"
#include "tests/text/fixtures.h"

namespace li4::test {
namespace {

using nlohmann::json;

void expectRefusal(const TempFolder& folder, const std::string& reason) {
    EXPECT_THAT([&] { loadTokenizer(folder.path()); }, testing::AllOf(failsWith(reason), failsWith(folder.path())));
}

TEST(TokenizerRefusal, NamesWhatItCannotReproduceInTokenizerJson) {
    const std::vector<std::array<std::string, 3>> cases{
        {"deberta", R"({"normalizer": {"type": "NFKD"}})", "normalizer NFKD"},
        {"deberta", R"({"normalizer": {"type": "Replace", "pattern": {"String": "``"}}})", "pattern"},
        {"deberta", R"({"pre_tokenizer": {"type": "Digits"}})", "pre-tokenizer Digits"},
        {"deberta", R"({"model": {"byte_fallback": true}})", "byte_fallback"},
        {"deberta", R"({"model": {"unk_id": 9999}})", "unk_id"},
        {"deberta", R"({"post_processor": null})", "how two texts are joined"},
        {"deberta", R"({"post_processor": {"pair": []}})", "pair template"},
        {"xlm-roberta", R"({"normalizer": {"precompiled_charsmap": "BAAAAP//////"}})", "character map is damaged"},
        {"xlm-roberta", R"({"normalizer": {"precompiled_charsmap": "?"}})", "precompiled_charsmap"},
        {"roberta", R"({"model": {"dropout": 0.1}})", "dropout"},
        {"roberta", R"({"model": {"merges": ["no such"]}})", "lacks \"no\""},
        {"roberta", R"({"pre_tokenizer": null})", "ByteLevel"},
        {"bert-cased", R"({"model": {"type": "WordLevel"}})", "WordLevel"},
        {"bert-cased", R"({"model": {"vocab": {"a": -1}}})", "damaged"},
        {"bert-cased", R"({"added_tokens": [{"id": 9, "content": "x", "single_word": true}]})", "single_word"},
    };
    for (const auto& [family, change, reason] : cases) {
        SCOPED_TRACE(change);
        json file = json::parse(readFile(tokenizerFixture(family) / "tokenizer.json"));
        file.merge_patch(json::parse(change));
        const TempFolder folder;
        folder.write("tokenizer.json", file.dump());
        expectRefusal(folder, reason);
    }
}

TEST(TokenizerRefusal, NamesWhatItCannotReproduceInTheOptions) {
    const TokenizerFolder folder("bert-cased", {"vocab.txt"});
    for (const auto& [options, reason] : std::vector<std::array<std::string, 2>>{
             {R"({"tokenizer_class": "BertJapaneseTokenizer"})", "BertJapaneseTokenizer"},
             {R"({"do_basic_tokenize": false})", "do_basic_tokenize"},
             {R"({"sep_token": "[END]"})", "lacks \"[END]\""},
             {R"({"do_lower_case": "no"})", "wrong value"},
             {std::string(100'000, '['), "nested"},
             {"{", "tokenizer_config.json"}}) {
        folder.write("tokenizer_config.json", options);
        expectRefusal(folder, reason);
    }
}

TEST(TokenizerRefusal, NamesAFileThatIsCutShortOrMissing) {
    for (const char* file : {"tokenizer.json", "spm.model"}) {
        const TempFolder folder;
        folder.write(file, readFile(tokenizerFixture("deberta") / file).substr(0, 1001));
        expectRefusal(folder, std::string(file) + " is damaged");
    }
    expectRefusal(TokenizerFolder("roberta", {"vocab.json"}), "merges.txt");
    expectRefusal(TempFolder(), "no tokenizer.json");
}

}  // namespace
}  // namespace li4::test
