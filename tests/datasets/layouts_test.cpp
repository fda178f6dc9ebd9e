#include <algorithm>
#include <numeric>
#include <set>

#include "datasets/starter.h"
#include "tests/datasets/reading.h"

namespace li4::test {
namespace {

using testing::ElementsAre;
using Layouts = Reading;
using enum Label;

std::array<std::ptrdiff_t, 3> labelCounts(const std::vector<Example>& rows) {
    const auto count = [&](Label label) { return std::ranges::count(rows, label, &Example::label); };
    return {count(Supported), count(Refuted), count(Neutral)};
}

TEST_F(Layouts, FaviqKeepsRowsWithoutEvidence) {
    const auto row = [](const std::string& evidence) {
        return R"({"id": "4", "claim": "a", "label": "REFUTES", "question": "q?", "answer": "b", "positive_evidence": )" +
               evidence + R"(, "negative_evidence": {"id": "9", "title": "No", "text": "Wrong"}})" + "\n";
    };
    const auto rows = read(
        "faviq.zip", pack(Packing::Zip, {{"set/train.jsonl", row(R"({"id": "1", "title": "T", "text": "E"})")},
                                         {"set/dev.jsonl", row(R"({"id": "N/A", "title": "N/A", "text": "N/A"})")}}));
    EXPECT_THAT(each(rows, &Example::passages), ElementsAre(ElementsAre(Passage{"E", "T"}), ElementsAre()));
    EXPECT_THAT(each(rows, &Example::split), ElementsAre("train", "dev"));
    EXPECT_THAT(each(rows, &Example::question), ElementsAre("q?", "q?"));
    EXPECT_THAT(reading("a.jsonl", row("[1]")), failsWith("line 1: it does not follow the layout of FaVIQ"));
}

TEST_F(Layouts, ColloquialGivesAnExampleForEachWording) {
    const std::string row =
        R"({"colloquial_claims": ["One", "Two"], "fever_claim": "F", "fever_label": "NOT ENOUGH INFO", )"
        R"("evidences": [{"title": "T", "evidence": "E"}, {"title": "U", "evidence": "X"}], "fever_id": 5)";
    const auto rows = read("a_t5.jsonl", row + R"(, "question": "Q?"})");
    EXPECT_THAT(each(rows, &Example::claim), ElementsAre("One", "Two"));
    EXPECT_EQ(rows[1], (Example{"5-2", "Two", {{"E", "T"}}, "Q?", Neutral, "", "", "", {{"fever_claim", "F"}}}));
    EXPECT_THAT(each(read("a.jsonl", row + R"(, "question": ["P?", "Q?"]})"), &Example::question),
                ElementsAre("P?", "Q?"));
    EXPECT_EQ(read("a.jsonl", row + "}")[0].question, "");
}

TEST_F(Layouts, XfeverAlignsLanguagesByLine) {
    const auto row = [](const std::string& claim, const std::string& evidence = "E") {
        return R"({"id": 1, "claim": ")" + claim + R"(", "evidence": ")" + evidence +
               R"(", "page": "P", "label": "SUPPORTS"})" + "\n";
    };
    const std::string archive = pack(Packing::TarGz, {{"data/en/train.jsonl", row("one") + row("two")},
                                                      {"data/es/train.jsonl", row("uno") + row("dos")},
                                                      {"data/en/test.6h.jsonl", row("three")},
                                                      {"data/ja/test.6h.human.jsonl", row("三")},
                                                      {"data/para/es/train.jsonl", row("one[SEP]uno", "E[SEP]F")}});
    auto rows = read("data.tar.gz", archive);
    EXPECT_THAT(each(rows, &Example::language), ElementsAre("en", "en", "es", "es", "en", "ja"));
    EXPECT_THAT(each(rows, &Example::group),
                ElementsAre("train:1", "train:2", "train:1", "train:2", "test.6h:1", "test.6h:1"));
    EXPECT_THAT(each(rows, &Example::split),
                ElementsAre("train", "train", "train", "train", "test.6h", "test.6h.human"));
    options = {.part = "para", .titles = true};
    rows = read("data.tar.gz", archive);
    EXPECT_THAT(rows, ElementsAre(Example{"1", "one", {{"P : E", "P"}}, "", Supported, "train", "en", "train:1"},
                                  Example{"1", "uno", {{"P : F", "P"}}, "", Supported, "train", "es", "train:1"}));
}

TEST_F(Layouts, SciFactJoinsClaimsToTheirAbstracts) {
    const std::string claims =
        R"({"id": 1, "claim": "A", "cited_doc_ids": [7, 8, 7], "evidence": )"
        R"({"7": [{"sentences": [2], "label": "CONTRADICT"}, {"sentences": [0], "label": "CONTRADICT"}]}})";
    const std::string corpus = R"({"doc_id": 7, "title": "T", "abstract": ["One.", "Two.", "Three."]})"
                               "\n"
                               R"({"doc_id": 8, "title": "U", "abstract": ["Other."]})";
    EXPECT_THAT(reading("claims_dev.jsonl", claims), failsWith("corpus.jsonl"));
    const std::string archive = pack(Packing::TarGz, {{"data/claims_dev.jsonl", claims},
                                                      {"data/corpus.jsonl", corpus},
                                                      {"data/cross_validation/fold_1/claims_dev_1.jsonl", claims}});
    const auto rows = read("data.tar.gz", archive);
    EXPECT_THAT(each(rows, &Example::evidence), ElementsAre("One. Two. Three.", "Other."));
    EXPECT_THAT(each(rows, &Example::label), ElementsAre(Refuted, Neutral));
    options.marked = true;
    EXPECT_THAT(each(read("data.tar.gz", archive), &Example::evidence), ElementsAre("One. Three."));
}

TEST_F(Layouts, XnliNamesItsSentences) {
    const auto rows =
        read("xnli.dev.tsv", "language\tgold_label\tsentence1\tsentence2\tpromptID\tpairID\nfr\tneutral\tP\tH\t1\t3\n");
    EXPECT_THAT(rows, ElementsAre(Example{"1", "H", {{"P"}}, "", Neutral, "", "fr", "3", {{"promptID", "1"}}}));
}

TEST(Starter, IsBalancedAndHasBothSplits) {
    const std::vector<Example> rows = starterExamples();
    const auto counts = labelCounts(rows);
    EXPECT_THAT(counts, testing::Each(std::ssize(rows) / 3));
    EXPECT_GT(std::ranges::count(rows, "train", &Example::split), std::ranges::count(rows, "dev", &Example::split));
    EXPECT_EQ(rows.back().split, "dev");
}

class PublicData : public Reading {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(publicDataFolder())) {
            GTEST_SKIP() << "The public data sets are not at " << publicDataFolder();
        }
    }
    std::vector<Example> load(const std::string& name) { return read(publicDataFolder() / name); }
};

TEST_F(PublicData, FilesLoadWithTheirPublishedCounts) {
    for (const auto& [name, rows] :
         std::vector<std::pair<std::string, std::size_t>>{{"healthver/healthver_dev.csv", 1917},
                                                          {"healthver/healthver_test.csv", 1823},
                                                          {"healthver/healthver_train_rebuilt.csv", 7761},
                                                          {"faviq/samples.json", 100},
                                                          {"climate_fever/climate-fever.jsonl", 7675},
                                                          {"fever_symmetric/fever_symmetric_dev.jsonl", 708},
                                                          {"xnli/dev-en.tsv", 2490},
                                                          {"xnli/dev-es.tsv", 2490},
                                                          {"xnli/dev-fr.tsv", 2490},
                                                          {"xnli/dev-zh.tsv", 2490},
                                                          {"indonli/val.jsonl", 2197},
                                                          {"scifact/claims_dev.jsonl", 339}}) {
        const std::vector<Example> examples = load(name);
        EXPECT_EQ(examples.size(), rows) << name;
        EXPECT_TRUE(std::ranges::all_of(examples, [](auto& row) { return row.label && !row.passages.empty(); }))
            << name;
    }
    EXPECT_THAT(labelCounts(load("healthver/healthver_test.csv")), ElementsAre(671, 425, 727));
}

TEST_F(PublicData, SciFactHasItsClaimsPairsAndAbstracts) {
    for (const auto& [name, count] :
         {std::pair{"scifact/claims_train.jsonl", 809U}, {"scifact/claims_dev.jsonl", 300U}}) {
        const auto ids = each(load(name), [](const Example& row) { return row.id.substr(0, row.id.find('-')); });
        EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), count);
    }
    options.marked = true;
    const auto counts = labelCounts(load("scifact/claims_dev.jsonl"));
    EXPECT_EQ(counts[0] + counts[1], 209);
    EXPECT_EQ(counts[2], 0);
    options = {.columns = {{Field::Claim, "title"}, {Field::Evidence, "abstract"}}};
    EXPECT_EQ(load("scifact/corpus.jsonl").size(), 5183);
}

TEST_F(PublicData, FeverLoadsOnceItsNumbersAreExplained) {
    EXPECT_THAT([&] { load("fever/eval_data_vanilla.csv"); }, failsWith("is not known"));
    options.labels = {{"0", Neutral}, {"1", Supported}, {"2", Refuted}};
    const auto rows = load("fever/eval_data_vanilla.csv");
    EXPECT_EQ(rows.size(), 14499);
    EXPECT_TRUE(std::ranges::all_of(rows, [](const Example& row) {
        return row.passages.empty() == (row.label == Neutral) && !row.evidence().starts_with("['");
    }));
}

TEST_F(PublicData, JsickLoadsInEitherLanguage) {
    const auto labelsIn = [&](const std::string& language) {
        options.columns = {{Field::Claim, "sentence_B_" + language},
                           {Field::Evidence, "sentence_A_" + language},
                           {Field::Label, "entailment_label_" + language}};
        return each(load("jsick/jsick.tsv"), &Example::label);
    };
    const auto english = labelsIn("En");
    const auto japanese = labelsIn("Ja");
    ASSERT_EQ(english.size(), 9927);
    ASSERT_EQ(japanese.size(), 9927);
    EXPECT_EQ(std::inner_product(english.begin(), english.end(), japanese.begin(), 0, std::plus(), std::not_equal_to()),
              1328);
}

}  // namespace
}  // namespace li4::test
