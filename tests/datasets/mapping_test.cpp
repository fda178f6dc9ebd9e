#include "tests/datasets/reading.h"

namespace li4::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Mapping = Reading;
using enum Label;

TEST_F(Mapping, UnknownHeadersGetTheMappingOffered) {
    const auto file = folder.write("a.csv", "标题\n\n声明,证据,标签\n口罩有效,研究表明有效,支持\n");
    const ReadReport asked = scanExamples(file, {}, [](const Example&) { FAIL(); }, {});
    EXPECT_THAT(asked.columns, ElementsAre("声明", "证据", "标签"));
    EXPECT_THAT([&] { read(file); }, failsWith(R"(Its columns are "声明", "证据", "标签")"));
    options.columns = {{Field::Claim, "声明"}, {Field::Evidence, "证据"}, {Field::Label, "标签"}};
    EXPECT_THAT([&] { read(file); }, failsWith("line 4: the meaning of the label \"支持\""));
    options.labels["支持"] = Supported;
    EXPECT_THAT(read(file), ElementsAre(Example{"1", "口罩有效", {{"研究表明有效"}}, "", Supported}));
}

TEST_F(Mapping, UsualLabelsAreReadAndMinusOneIsAskedAbout) {
    const std::string content = "claim,label\nA,Supports\nB,\"REFUTES \"\nC,NOT ENOUGH INFO\nD,entailment\nE,\nF,-1\n";
    EXPECT_THAT(reading("a.csv", content), failsWith("line 7: the meaning of the label \"-1\""));
    options.labels["1"] = Supported;
    EXPECT_THAT(reading("a.csv", content), failsWith("\"-1\""));
    options.labels["-1"] = std::nullopt;
    EXPECT_THAT(each(read("a.csv", content), &Example::label),
                ElementsAre(Supported, Refuted, Neutral, Supported, std::nullopt, std::nullopt));
}

TEST_F(Mapping, NumbersTruthValuesAndInitialsAreNeverGuessed) {
    for (const std::string label : {"0", "1", "2.0", "true", "false", "\"True\"", "\"n\""}) {
        EXPECT_THAT(reading("a.jsonl", R"({"claim": "A", "label": )" + label + "}"), failsWith("is not known"))
            << label;
    }
    options.labels = {{"TRUE", Supported}, {"2", Refuted}};
    EXPECT_THAT(each(read("a.csv", "claim,label\nA,True\nB,2.0\n"), &Example::label), ElementsAre(Supported, Refuted));
}

TEST_F(Mapping, Sentence1AndSentence2AreNeverGuessed) {
    const std::string content = "sentence1,sentence2\nOne,Two\n";
    EXPECT_THAT(reading("a.csv", content), failsWith("either of sentence1 and sentence2"));
    options.columns[Field::Claim] = "Sentence2";
    EXPECT_THAT(reading("a.csv", content), failsWith("either of sentence1 and sentence2"));
    options.columns[Field::Evidence] = "sentence1";
    EXPECT_THAT(read("a.csv", content), ElementsAre(Example{"1", "Two", {{"One"}}}));
    options.columns[Field::Evidence] = "sentence3";
    EXPECT_THAT(reading("a.csv", content), failsWith("no column \"sentence3\""));
}

TEST_F(Mapping, TypesAndKeysMayChangeFarDownAFile) {
    std::string content;
    for (int i = 0; i < 500; ++i) {
        content += R"({"id": )" + std::to_string(i) + R"(, "claim": "A", "question": null})" + "\n";
    }
    const auto rows = read("a.jsonl", content + R"({"id": "007", "claim": "B", "question": "Why?", "Evidence": "C"})");
    EXPECT_EQ(rows[499], (Example{"499", "A"}));
    EXPECT_EQ(rows[500], (Example{"007", "B", {{"C"}}, "Why?"}));
}

TEST_F(Mapping, OtherColumnsAreKeptAsWritten) {
    const auto rows = read(
        "a.jsonl", R"({"n": 1.50, "claim": "A", "tags": ["a\"", {"b": [null, 2]}], "predicted_label": "REFUTED"})");
    EXPECT_EQ(rows[0].columns,
              (Members{{"n", "1.50"}, {"tags", R"(["a\"",{"b":[null,2]}])"}, {"predicted_label", "REFUTED"}}));
    EXPECT_EQ(rows[0].label, std::nullopt);
    EXPECT_THAT(report.notes, ElementsAre(HasSubstr("No column has a usual name for the evidence")));
    EXPECT_EQ(read("a.csv", ",claim,evidence,evidence\n0,A,B,C\n")[0].columns,
              (Members{{"column 1", "0"}, {"evidence (2)", "C"}}));
}

TEST_F(Mapping, EvidenceMayBeAListOfPassages) {
    const auto rows =
        read("a.tsv", "claim\tevidence\nA\t['It\\'s \"so\"', \"b's\\xa0c\"]\nB\t[]\nC\t[1] Smith [2]\nD\t[1, 2]\n");
    EXPECT_THAT(rows[0].passages, ElementsAre(Passage{"It's \"so\""}, Passage{"b's\u00a0c"}));
    EXPECT_THAT(each(rows, &Example::evidence), ElementsAre(testing::_, "", "[1] Smith [2]", "[1, 2]"));
    EXPECT_THAT(read("a.jsonl", R"({"claim": "A", "evidence": [{"title": "T", "text": "B"}, "C"]})")[0].passages,
                ElementsAre(Passage{"B", "T"}, Passage{"C"}));
    EXPECT_THAT(reading("a.jsonl", R"({"claim": "A", "evidence": [[[4, "Page", 0]]]})"), failsWith("neither a text"));
}

TEST_F(Mapping, AnEmptyClaimIsReportedUnlessSkipped) {
    const std::string content = "claim,evidence\nA,\n ,B\nC,D\n";
    EXPECT_THAT(reading("a.csv", content), failsWith("a.csv, line 3: the claim is empty"));
    options.skipBadRows = true;
    EXPECT_THAT(each(read("a.csv", content), &Example::id), ElementsAre("1", "3"));
}

TEST_F(Mapping, AFileWithoutAHeaderLosesNoRow) {
    const std::string content = "A,B,Supports\nC,D,Refutes\n";
    EXPECT_THAT(reading("a.csv", content), failsWith(R"("column 1", "column 2", "column 3")"));
    EXPECT_THAT(reading("a.csv", "A,B,neutral\nC,D,entailment\n"), failsWith("\"column 1\""));
    options.columns = {{Field::Claim, "column 1"}};
    EXPECT_THAT(each(read("a.csv", content), &Example::claim), ElementsAre("A", "C"));
    options.noHeader = true;
    EXPECT_THAT(each(read("a.csv", "A,B\nC,D\n"), &Example::claim), ElementsAre("A", "C"));
}

}  // namespace
}  // namespace li4::test
