#include "base/files.h"
#include "core/hub/sha256.h"
#include "core/library/model_changes.h"
#include "core/library/model_listing.h"
#include "core/library/model_transfer.h"
#include "tests/library/fixture.h"
#include "tests/support/server/local_server.h"

namespace li4::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Transfer : public LibraryFixture {
protected:
    /// Cancels `work` at its first report, then at its second, and so on until it ends. Returns the number of cancels.
    static int cancelAtEachStep(const std::function<void(const Task&)>& work, const fs::path& watched) {
        const auto before = entriesOf(watched);
        for (int step = 0;; ++step) {
            std::stop_source stop;
            int reports = 0;
            try {
                work(Task(stop.get_token(), [&](const Progress&) { return reports++ == step && stop.request_stop(); }));
                return step;
            } catch (const Cancelled&) {
                EXPECT_EQ(entriesOf(watched), before);
            }
        }
    }

    fs::path out_ = files_.path() / "out";
};

TEST_F(Transfer, AnExportOpensElsewhereWithTheSameAnswers) {
    train("frozen", quickCheckpoint, true);
    train("tuned", quickCheckpoint, false);
    train("sharded", tinyModel("xlm-roberta"), true);
    std::map<std::string, std::vector<Probabilities>> expected;
    for (const std::string name : {"frozen", "tuned", "sharded", "nli-deberta-v3-xsmall"}) {
        expected[name] = answers(name);
        exportModel(library_, name, files_.path() / name / "", {});
    }
    fs::remove_all(files_.path() / "hub");
    ModelLibrary elsewhere(Workspace(files_.path() / "elsewhere"), cpu());
    for (const auto& [name, probabilities] : expected) {
        EXPECT_EQ(importModel(elsewhere, {files_.path() / name / "config.json"}, {}), name);
        fs::remove_all(files_.path() / name);
        EXPECT_EQ(answers(elsewhere, name), probabilities);
        EXPECT_EQ(describeModel(elsewhere, name).origin, name == "sharded" ? "" : quickCheckpoint);
    }
}

TEST_F(Transfer, TheCardKeepsUsersTextAsTextAndTheirFoldersPrivate) {
    train("<b>x</b>: \"y\"", variant("bert"), true);
    exportModel(library_, "<b>x</b>: \"y\"", out_, {});
    const std::string card = readFile(out_ / "README.md");
    EXPECT_THAT(card, AllOf(testing::StartsWith("---\n"), HasSubstr(R"(- name: "<b>x</b>: \"y\"")"),
                            HasSubstr(R"(# \<b\>x\</b\>: "y")"), HasSubstr(R"(train \<b\>\|.csv)"),
                            HasSubstr(R"~(| dev "\[x\](y)".csv |)~")));
    EXPECT_THAT(card + readFile(out_ / manifestName), Not(HasSubstr(files_.path().filename())));
}

TEST_F(Transfer, AnyNliCheckpointBecomesAnLi4Model) {
    makeLi4Model(library_, quickCheckpoint, "made", {});
    EXPECT_EQ(describeModel(library_, "made").kindText(), "LI4, k = 3");
    EXPECT_NE(answers("made"), answers(quickCheckpoint));
    exportModel(library_, "made", out_, {});
    EXPECT_THAT(
        readFile(out_ / "README.md"),
        AllOf(HasSubstr("model-labelled"), HasSubstr("base_model: \"" + quickCheckpoint), HasSubstr("Apache-2.0")));

    EXPECT_THAT([&] { makeLi4Model(library_, quickCheckpoint, "made", {}); }, failsWith("already"));
    EXPECT_THAT([&] { makeLi4Model(library_, "made", "again", {}); }, failsWith("no NLI checkpoint"));
    EXPECT_THAT([&] { makeLi4Model(library_, tinyModel("xlm-roberta"), "x", {}); }, failsWith("without a head"));
    EXPECT_THAT(entriesOf(library_.workspace().modelsFolder()), testing::ElementsAre("made"));
}

TEST_F(Transfer, ACancelLeavesNothing) {
    const auto import = [&](const Task& task) { importModel(library_, {tinyModel("xlm-roberta"), "a"}, task); };
    EXPECT_GT(cancelAtEachStep(import, library_.workspace().modelsFolder()), 5);
    EXPECT_GT(cancelAtEachStep([&](const Task& task) { exportModel(library_, "a", out_, task); }, files_.path()), 5);
    EXPECT_TRUE(fs::exists(out_ / "README.md"));
}

TEST_F(Transfer, NothingIsOverwritten) {
    const fs::path notes = files_.write("out/README.md", "mine");
    EXPECT_THAT([&] { exportModel(library_, quickCheckpoint, out_, {}); }, failsWith("exists already"));
    EXPECT_THAT([&] { exportModel(library_, quickCheckpoint, notes, {}); }, failsWith("exists already"));
    EXPECT_THAT([&] { exportModel(library_, quickCheckpoint, out_ / "a/b", {}); }, failsWith("Cannot write to"));
    const Task intruder({}, [&](const Progress&) { files_.write("late/README.md", "mine"); });
    EXPECT_THROW(exportModel(library_, quickCheckpoint, files_.path() / "late", intruder), Error);
    EXPECT_EQ(readFile(notes) + readFile(files_.path() / "late/README.md"), "minemine");

    const fs::path cached = library_.locate(quickCheckpoint, {}).folder / "config.json";
    importModel(library_, {quickCheckpoint, "a", {Label::Neutral, Label::Refuted, Label::Supported}}, {});
    EXPECT_EQ(readFile(cached), readFile(tinyModel() / "config.json"));
    EXPECT_THAT([&] { importModel(library_, {tinyModel("bert"), "a"}, {}); }, failsWith("already"));
}

TEST_F(Transfer, OnlyAModelThatLoadsIsImported) {
    const fs::path cut = variant("deberta");
    fs::resize_file(cut / "model.safetensors", 50'000);
    EXPECT_THAT([&] { importModel(library_, {cut}, {}); }, failsWith((cut / "model.safetensors").string()));
    const fs::path headless = variant("xlm-roberta", R"({"architectures": ["XLMRobertaForSequenceClassification"]})");
    EXPECT_THAT([&] { importModel(library_, {headless, "a", {Label::Refuted, Label::Supported}}, {}); },
                failsWith("lacks the weight classifier"));
    EXPECT_THAT([&] { importModel(library_, {tinyModel("xlm-roberta"), "a", {Label::Refuted}}, {}); },
                failsWith("no classifier"));
    EXPECT_THROW(importModel(library_, {" ", "a"}, {}), UsageError);
    EXPECT_THAT(entriesOf(library_.workspace().modelsFolder()), IsEmpty());
}

TEST_F(Transfer, ASourceIsTakenAsPeoplePasteIt) {
    const std::string page = "https://huggingface.co/" + quickCheckpoint;
    for (const std::string& source : {" " + quickCheckpoint + "\n", page, page + "/tree/main", page + "?library=x"}) {
        EXPECT_EQ(importModel(library_, {source}, {}), "nli-deberta-v3-xsmall");
        deleteModel(library_, "nli-deberta-v3-xsmall");
    }
    EXPECT_EQ(suggestedName(tinyModel("bert") / ""), "bert");
    EXPECT_EQ(suggestedName("owner/model@" + std::string(40, 'a')), "model");
}

TEST_F(Transfer, AnUnsupportedModelIsRefusedBeforeItsWeightsAreFetched) {
    LocalServer server;
    const std::string commit(40, 'a');
    const auto publish = [&](const std::string& name, const fs::path& folder) {
        for (const std::string& file : entriesOf(folder)) {
            const std::string body = readFile(folder / file);
            for (const std::string& revision : {commit, std::string("main")}) {
                server.serve("/" + name + "/resolve/" + revision + "/" + file,
                             {.body = body, .headers = {{"ETag", sha256(body)}, {"X-Repo-Commit", commit}}});
            }
        }
    };
    publish("some/decoder", variant("bert", R"({"model_type": "gpt2"})"));
    publish("some/encoder", tinyModel("bert"));
    setenv("HF_ENDPOINT", server.url().c_str(), 1);
    unsetenv("HF_HUB_OFFLINE");

    EXPECT_THAT([&] { downloadModel(library_, "some/decoder", {}); }, failsWith("model_type = \"gpt2\""));
    for (const LocalServer::Request& request : server.requests()) {
        EXPECT_FALSE(request.method == "GET" && request.path.ends_with(".safetensors"));
    }
    downloadModel(library_, "some/encoder", {});
    unsetenv("HF_ENDPOINT");
    EXPECT_EQ(listModels(library_).back().name, "some/encoder");
    EXPECT_EQ(answers("some/encoder"), answers(tinyModel("bert")));
}

}  // namespace
}  // namespace li4::test
