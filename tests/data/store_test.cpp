#include <SQLiteCpp/SQLiteCpp.h>
#include <rapidcheck.h>
#include <unistd.h>

#include "datasets/starter.h"
#include "tests/data/stored.h"

namespace li4::test {
namespace {

using testing::ElementsAre;
using Store = Stored;

std::vector<std::string> names(const DataStore& store) {
    std::vector<std::string> found;
    std::ranges::transform(store.sets(), std::back_inserter(found), &DataSet::name);
    return found;
}

int storedTexts(const Workspace& workspace) {
    return workspace.connect()->execAndGet("SELECT count(*) FROM data_text").getInt();
}

/// More rows than go into one transaction.
void giveManyRows(const ExampleSink& sink) {
    for (int row = 0; row < 10'500; ++row) {
        sink({.claim = "A"});
    }
}

TEST_F(Store, ANewWorkspaceHasTheSampleUntilItIsDeleted) {
    EXPECT_TRUE(load("sample").examples == starterExamples());
    EXPECT_EQ(load("sample:dev").examples.size() + load("sample:train").examples.size(), starterExamples().size());
    EXPECT_THAT([&] { std::ignore = load("sample:test"); }, failsWith(R"(It has "train", "dev")"));
    store.erase(store.get("sample"));
    EXPECT_THAT(names(DataStore(workspace)), ElementsAre());
    EXPECT_EQ(storedTexts(workspace), 0);
}

TEST_F(Store, ASetHoldsWhatTheFileDid) {
    const DataSet set =
        import("claim,evidence,split,lang,note\nA,\"['b', {'text': 'c', 'source': 'd'}]\",Val,en,\nE,,,,f\n");
    EXPECT_TRUE(load("set").examples == load(folder.path() / "rows.csv").examples);
    EXPECT_THAT(set.columns, ElementsAre("note"));
    EXPECT_EQ(load(folder.path() / "rows.csv:dev").name, "rows.csv:dev");
    EXPECT_THAT([&] { std::ignore = load("other"); }, failsWith("no file other"));
}

TEST_F(Store, NamesAreTextAndNeverTakenTwice) {
    for (const std::string name : {"'; --", "../x", "<b>x</b>", "a:b@1"}) {
        import("claim\nA\n", name);
        EXPECT_EQ(load(name).examples.size(), 1) << name;
    }
    EXPECT_THAT([&] { import("claim\nB\n", "../x"); }, failsWith("already a data set"));
    EXPECT_THAT([&] { store.rename(store.get("../x"), "sample"); }, failsWith("already a data set"));
    EXPECT_EQ(import("claim\nA\n", "").name, "rows");
    EXPECT_EQ(import("claim\nA\n", "").name, "rows (2)");
}

TEST_F(Store, AnImportThatFailsLateLeavesNothing) {
    const int before = storedTexts(workspace);
    const auto failing = [&](const ExampleSink& sink) {
        giveManyRows(sink);
        EXPECT_GT(storedTexts(workspace), before);
        EXPECT_THAT(names(DataStore(workspace)), ElementsAre("sample"));
        throw Cancelled();
    };
    EXPECT_THROW(store.create("set", "", failing), Cancelled);
    EXPECT_THAT([&] { import("claim,label\nA,Supports\nB,maybe\n"); }, failsWith("line 3"));
    EXPECT_THAT(names(store), ElementsAre("sample"));
    EXPECT_EQ(storedTexts(workspace), before);
}

TEST_F(Store, AnImportClearsAwayAKilledOneButNotARunningOne) {
    const int before = storedTexts(workspace);
    const auto killed = [](const ExampleSink& sink) {
        giveManyRows(sink);
        _exit(7);
    };
    GTEST_FLAG_SET(death_test_style, "fast");
    EXPECT_EXIT(DataStore(workspace).create("killed", "", killed), testing::ExitedWithCode(7), "");
    ASSERT_GT(storedTexts(workspace), before);
    store.create("slow", "", [&](const ExampleSink& sink) {
        giveManyRows(sink);
        import("claim\nA\n");
    });
    EXPECT_THAT(names(store), ElementsAre("sample", "set", "slow"));
    EXPECT_EQ(storedTexts(workspace), before + 10'501);
}

TEST_F(Store, ACorrectionKeepsTheImportedLabelAndMakesAVersion) {
    const DataSet set = import("claim,label\nA,Supports\nB,Refutes\n");
    const LoadedData before = load("set");
    DataEditor editor(workspace, set);
    EXPECT_EQ(editor.relabel(std::array<RowNumber, 2>{1, 2}, Label::Refuted), 1);
    EXPECT_EQ(editor.relabel(std::array<RowNumber, 1>{2}, Label::Refuted), 0);
    const StoredRow row = DataRows(workspace, set).at(1);
    EXPECT_EQ(row.example.label, Label::Refuted);
    EXPECT_EQ(row.importedLabel, Label::Supported);
    EXPECT_THAT(load("set").version, testing::StartsWith("2-"));
    EXPECT_NE(load("set").version.substr(2), before.version.substr(2));
    EXPECT_EQ(load("set@1").version, before.version);
    EXPECT_THAT([&] { std::ignore = load("set@3"); }, failsWith("versions 1 to 2"));

    exportData(selectionOf(workspace, store.get("set"), task), folder.path() / "out.csv");
    EXPECT_THAT(load(folder.path() / "out.csv").examples[0].columns,
                ElementsAre(testing::Pair("imported_label", "SUPPORTED")));
}

TEST_F(Store, AnEarlierVersionHasItsOwnSplits) {
    DataEditor(workspace, import("claim,split\nA,dev\nB,test\n")).edit(1, {.claim = "C", .split = "test"});
    EXPECT_EQ(load("set:test").examples.size(), 2);
    EXPECT_EQ(load("set@1:test").examples.size(), 1);
}

TEST_F(Store, ARefusedEditMakesNoVersion) {
    const DataSet set = import("claim\nA\n");
    DataEditor editor(workspace, set);
    EXPECT_THAT([&] { editor.add({.claim = " "}); }, failsWith("claim is empty"));
    EXPECT_THAT([&] { editor.edit(1, {.claim = "\xE9"}); }, failsWith("not UTF-8"));
    EXPECT_THAT([&] { editor.edit(9, {.claim = "B"}); }, failsWith("no row 9"));
    EXPECT_THAT([&] { editor.undo(); }, failsWith("nothing to undo"));
    EXPECT_EQ(editor.relabel(std::array{1 - (RowNumber{1} << 32)}, Label::Neutral), 0);
    EXPECT_EQ(store.get("set").version, 1);
    store.erase(set);
    EXPECT_THAT([&] { editor.add({.claim = "B"}); }, failsWith("has been deleted"));
}

/// What a data set should hold, kept the plain way: a copy for each version.
struct Copies {
    using Rows = std::map<RowNumber, Example>;

    std::vector<Rows> versions;
    std::vector<Rows> undo;
    std::vector<Rows> redo;

    void change(const Rows& rows) {
        undo.push_back(versions.back());
        redo.clear();
        versions.push_back(rows);
    }
    void step(std::vector<Rows>& from, std::vector<Rows>& to) {
        to.push_back(versions.back());
        versions.push_back(from.back());
        from.pop_back();
    }
    void apply(int action, RowNumber row, DataEditor& editor) {
        Rows rows = versions.back();
        const Example fresh{.id = "x", .claim = "Claim " + std::to_string(versions.size()), .split = "dev"};
        if (action == 0) {
            rows[editor.add(fresh)] = fresh;
            change(rows);
        } else if (action == 1 && rows.contains(row)) {
            editor.edit(row, rows[row] = fresh);
            change(rows);
        } else if (action == 2 && editor.remove({&row, 1}) > 0) {
            RC_ASSERT(rows.erase(row) == 1U);
            change(rows);
        } else if (action == 3 && editor.relabel({&row, 1}, Label::Neutral) > 0) {
            rows.at(row).label = Label::Neutral;
            change(rows);
        } else if (action >= 4 && action < 6 && !undo.empty()) {
            editor.undo();
            step(undo, redo);
        } else if (action == 6 && !redo.empty()) {
            editor.redo();
            step(redo, undo);
        }
    }
};

TEST_F(Store, EveryVersionStaysAsItWasThroughEditsUndoAndRedo) {
    int sets = 0;
    EXPECT_TRUE(rc::check([&] {
        DataSet set = import("claim\nA\nB\n", std::to_string(++sets));
        DataEditor editor(workspace, set);
        Copies copies{{{{1, {"1", "A"}}, {2, {"2", "B"}}}}};
        for (int steps = *rc::gen::inRange(0, 16); steps > 0; --steps) {
            copies.apply(*rc::gen::resize(100, rc::gen::inRange(0, 7)), *rc::gen::inRange(1, 5), editor);
        }
        RC_ASSERT(store.get(set.name).version == std::ssize(copies.versions));
        for (set.version = 1; const Copies::Rows& expected : copies.versions) {
            Copies::Rows found;
            DataRows(workspace, set).forEach([&](const StoredRow& row) { found[row.number] = row.example; }, task);
            RC_ASSERT(static_cast<bool>(found == expected));
            ++set.version;
        }
    }));
}

}  // namespace
}  // namespace li4::test
