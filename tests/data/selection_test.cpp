#include "core/data/summary.h"
#include "tests/data/stored.h"

namespace li4::test {
namespace {

using testing::ElementsAre;
using enum RowFilter::Repeated;

class Selecting : public Stored {
public:
    DataSet set = import(
        "id,claim,evidence,label,split,lang,score\n"
        "10,Masks work,ÉTUDE 50% '; --,Supports,train,en,9\n"
        "9,口罩有效,,Neutral,dev,zh,10\n"
        "a,masks  WORK,e\u0301tude 50% '; --,Refutes,dev,en,low\n"
        "b,Tea,Leaves,,train,en,-1\n"
        "c,tea,leaves,,train,en,\n");

    [[nodiscard]] std::vector<RowNumber> search(const std::string& words) const { return select({{.search = words}}); }
};

TEST_F(Selecting, SearchFindsWordsInAnyCaseAndScriptAndNothingIsSpecial) {
    EXPECT_THAT(search("étude MASK"), ElementsAre(1, 3));
    EXPECT_THAT(search("口罩"), ElementsAre(2));
    EXPECT_THAT(search("low"), ElementsAre(3));
    EXPECT_THAT(search("% '; --"), ElementsAre(1, 3));
    EXPECT_THAT(search("t_a"), ElementsAre());
    EXPECT_THAT(search("score"), ElementsAre());
}

TEST_F(Selecting, FiltersCombine) {
    EXPECT_THAT(select({{.split = "dev", .language = "en"}}), ElementsAre(3));
    EXPECT_THAT(select({{.label = std::make_optional(std::optional<Label>())}}), ElementsAre(4, 5));
    EXPECT_THAT(select({{.label = Label::Neutral, .withoutEvidence = true}}), ElementsAre(2));
    EXPECT_THAT(select({{.split = "train"}, Duplicates, {1, 2, 5}}), ElementsAre(1, 5));
    DataEditor editor(workspace, set);
    editor.relabel(std::array<RowNumber, 1>{4}, Label::Refuted);
    editor.edit(2, {.claim = "Changed", .label = Label::Neutral});
    EXPECT_THAT(select({{.corrected = true}}), ElementsAre(2, 4));
    EXPECT_THAT([&] { selectData(workspace, "set@1", {}, {{.corrected = true}}, task); }, failsWith("latest version"));
}

TEST_F(Selecting, NumbersSortAsNumbersAndTextWithoutCase) {
    EXPECT_THAT(select({{.sortBy = Field::Id}}), ElementsAre(2, 1, 3, 4, 5));
    EXPECT_THAT(select({{.sortBy = "score"}}), ElementsAre(4, 1, 2, 5, 3));
    EXPECT_THAT(select({{.sortBy = Field::Claim, .descending = true}}), ElementsAre(2, 4, 5, 1, 3));
    EXPECT_THAT([&] { std::ignore = select({{.sortBy = "other"}}); }, failsWith("no column \"other\""));
}

TEST_F(Selecting, DuplicatesAndConflictsIgnoreCaseAndSpacing) {
    EXPECT_THAT(select({.repeated = Duplicates}), ElementsAre(1, 3, 4, 5));
    EXPECT_THAT(select({.repeated = ExtraCopies}), ElementsAre(5));
    EXPECT_THAT(select({.repeated = Conflicts}), ElementsAre(1, 3));
}

TEST_F(Selecting, TheSummaryCountsWhatIsThere) {
    const DataSummary summary = summarise(selectionOf(workspace, set, task).examples());
    EXPECT_THAT(summary.labels, ElementsAre(1, 1, 1));
    EXPECT_THAT((std::array{summary.rows, summary.unlabelled, summary.withoutEvidence, summary.duplicates,
                            summary.extraCopies, summary.conflicts}),
                ElementsAre(5, 2, 1, 4, 1, 2));
    EXPECT_EQ(summary.claimLengths.quantile(0.5), 4);
    EXPECT_EQ(summary.claimLengths.quantile(1), 11);
    EXPECT_THAT(summary.languages, ElementsAre("en", "zh"));
    ASSERT_EQ(summary.splits.size(), 2);
    EXPECT_EQ(summary.splits[1].text(), "dev: 2 rows; 1 share a claim and 1 a passage with another split");
}

TEST_F(Selecting, ASearchCanBeCancelled) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(selectRows(workspace, store.get("sample"), {{.search = "a"}}, Task(stop.get_token(), {})), Cancelled);
}

}  // namespace
}  // namespace li4::test
