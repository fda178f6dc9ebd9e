#include "datasets/write.h"

#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "base/files.h"
#include "datasets/tables/archive.h"
#include "datasets/text.h"
#include "tests/datasets/reading.h"

namespace li4::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::vector<std::string> endings{".csv", ".tsv", ".jsonl", ".json", ".xlsx"};

class Writing : public Reading {
protected:
    std::filesystem::path write(const std::string& ending, const std::vector<Example>& rows,
                                const Predictor& predict = {}) {
        const std::filesystem::path path = folder.path() / ("out" + ending);
        writeExamples(path, [&](const ExampleSink& sink) { std::ranges::for_each(rows, sink); }, predict);
        return path;
    }
};

/// Pieces that mean something to one of the formats. Like all that is read, without spaces around it.
std::string awkwardText() {
    static const std::vector<std::string> pieces{
        "a",  "claim", " ",    ",",      ";",       "\t",     "|",      "\"",
        "'",  "\n",    "\r",   "\r\n",   "=",       "+",      "-",      "@",
        "1",  "007",   "1e5",  "[",      "]",       "[]",     "['a']",  "{\"text\": \"b\"}",
        "\\", "<r>",   "</r>", "&amp;",  "_x000D_", "_x",     "_x0041", "\x01",
        "é",  "口罩",  "😷",   "\u2028", "\uFFFE",  "\uFEFF", "null",   "neutral"};
    std::string text;
    for (int count = *rc::gen::inRange(0, 6); count > 0; --count) {
        text += *rc::gen::elementOf(pieces);
    }
    return std::string(trimmed(text));
}

std::string filledText() {
    const std::string text = awkwardText();
    return text.empty() ? "x" : text;
}

std::vector<Example> awkwardRows() {
    std::set<std::string> names;
    for (int count = *rc::gen::inRange(0, 4); count > 0; --count) {
        if (const std::string name = filledText(); !usualField(name)) {
            names.insert(name);
        }
    }
    names.insert(*rc::gen::element<std::string>("verdict", "lang", "premise", "predicted_label", "sentence1"));
    std::vector<Example> rows(*rc::gen::inRange(1, 5));
    for (Example& row : rows) {
        row = {filledText(), filledText(), {}, awkwardText(), {}, awkwardText(), awkwardText(), awkwardText()};
        if (const int label = *rc::gen::inRange(0, 4); label < 3) {
            row.label = allLabels.at(label);
        }
        for (int count = *rc::gen::inRange(0, 3); count > 0; --count) {
            row.passages.push_back({filledText(), awkwardText()});
        }
        for (const std::string& name : names) {
            row.columns.emplace_back(name, awkwardText());
        }
    }
    return rows;
}

TEST_F(Writing, ExportThenImportGivesTheSameRows) {
    for (const std::string& ending : endings) {
        EXPECT_TRUE(rc::check(ending, [&] {
            const std::vector<Example> rows = *rc::gen::resize(100, rc::gen::exec(awkwardRows));
            const std::vector<Example> back = read(write(ending, rows));
            RC_LOG() << testing::PrintToString(rows) << "\n" << testing::PrintToString(back);
            RC_ASSERT(static_cast<bool>(back == rows));
        }));
    }
}

TEST_F(Writing, AFormulaStaysTextInASpreadsheet) {
    const std::vector<Example> rows{{.id = "-1", .claim = "=1+1", .columns = {{"@sum", "+A1"}}}};
    EXPECT_EQ(readFile(write(".csv", rows)),
              "\xEF\xBB\xBF\"id\",\"claim\",\"evidence\",\"question\",\"label\",\"'@sum\"\r\n\"-1\",\"'=1+1\",,,,\"'+"
              "A1\"\r\n");
    Archive book({.path = write(".xlsx", rows)});
    ASSERT_TRUE(book.find("xl/worksheets/sheet1.xml"));
    EXPECT_THAT(std::string(book.read()), HasSubstr("t=\"inlineStr\"><is><t>=1+1</t>"));
}

TEST_F(Writing, PredictionsOverwriteNothingAndComeBackAsNoLabels) {
    const Predictor predict = [](const std::vector<Example>& rows) {
        return std::vector<PredictedRow>(rows.size(), {"REFUTED", {0.25F, 0.75F}});
    };
    for (const std::string& ending : endings) {
        const auto rows =
            read(write(ending, {{.id = "1", .claim = "A", .columns = {{"Predicted label", "mine"}}}}, predict));
        EXPECT_EQ(rows[0].label, std::nullopt);
        EXPECT_THAT(rows[0].columns,
                    ElementsAre(testing::Pair("Predicted label", "mine"), testing::Pair("predicted_2_label", "REFUTED"),
                                testing::Pair("predicted_2_supported", testing::StartsWith("0.25")),
                                testing::Pair("predicted_2_refuted", testing::StartsWith("0.75")),
                                testing::Pair("predicted_2_neutral", "")));
    }
}

TEST_F(Writing, AColumnNamedLikeAFieldIsKeptUnderAnotherName) {
    const auto rows =
        read(write(".csv", {{.id = "1", .claim = "A", .label = Label::Neutral, .columns = {{"Label", "2"}}}}));
    EXPECT_EQ(rows[0].label, Label::Neutral);
    EXPECT_EQ(rows[0].columns, (Members{{"Label (2)", "2"}}));
}

TEST_F(Writing, AFailureLeavesTheOldFile) {
    const auto path = folder.write("out.xlsx", "old");
    EXPECT_THAT([&] { write(".xlsx", {{.claim = std::string(40'000, 'x')}}); }, failsWith("32,767 characters"));
    EXPECT_THAT([&] { write(".doc", {}); }, failsWith("must end in .csv"));
    EXPECT_THAT([&] { write("/no/folder.csv", {}); }, failsWith("folder.csv: No such file"));
    EXPECT_EQ(readFile(path), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace li4::test
