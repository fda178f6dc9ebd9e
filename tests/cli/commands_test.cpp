#include "tests/cli/command_line.h"

namespace li4::test {
namespace {

using nlohmann::json;

TEST_F(CommandLine, CheckMakesTheStarterAndPrintsVerdictPassagesAndGates) {
    const std::string file = folder.write("report.txt", "\xEF\xBB\xBFSales fell.\r\n");
    const json result =
        jsonOf({"check", "--claim", "Sales rose.", "--evidence", "[a, b]", "--evidence", "{}", "--evidence-file", file})
            .at(0);
    std::map<std::string, std::string> texts;
    for (const json& passage : result["passages"]) {
        texts[passage["source"]] = passage["text"];
    }
    EXPECT_EQ(texts,
              (decltype(texts){{"evidence 1", "[a, b]"}, {"evidence 2", "{}"}, {"report.txt", "Sales fell.\r\n"}}));
    const json& p = result["probabilities"];
    EXPECT_NEAR(p["SUPPORTED"].get<double>() + p["REFUTED"].get<double>() + p["NEUTRAL"].get<double>(), 1, 1e-5);
    EXPECT_EQ(result["gates"].size(), 48);
    EXPECT_EQ(result["gates"][5]["gate"], "output");
    EXPECT_EQ(result["gates"][5]["values"].size(), 32);

    EXPECT_EQ(jsonOf({"check", "--claim", "Sales rose.", "--evidence", "", "--question", ""}).at(0)["passages"].size(),
              0);
}

TEST_F(CommandLine, TrainThenPredictEvalAndList) {
    const std::string test = writeRows("test", 9);
    const json run =
        jsonOf({"train", "--frozen", "--train", writeRows("train", 60), "--test", test, "--encoder", tinyModel(),
                "--name", "mine", "--k", "2", "--epochs", "10", "--batch-size", "8", "--head-rate", "2.5e-3"})
            .at(0);
    EXPECT_EQ(run["state"], "finished");
    EXPECT_EQ(run["dev"]["split"], "train.csv (held out)");
    EXPECT_GT(run["test"]["accuracy"], 0.75);
    EXPECT_EQ(store.get("mine").plan.recipe.headRate, 0.0025);

    const json score = jsonOf({"eval", test, "--model", "mine"}).at(0);
    EXPECT_EQ(score["confusion"], run["test"]["confusion"]);
    EXPECT_GE(score["confusion"]["REFUTED"]["REFUTED"], 2);

    const std::string rows =
        folder.write("rows.csv", "id,claim,evidence,note\nb,train claim 1,never,=1+1\na,train claim 2,yes yes,\n");
    const std::vector<json> lines = jsonOf({"predict", rows, "--model", "mine"});
    ASSERT_EQ(lines.size(), 2);
    EXPECT_EQ(lines[0]["id"], "b");
    EXPECT_EQ(lines[0]["verdict"], "REFUTED");
    EXPECT_EQ(lines[0]["row"]["note"], "=1+1");
    EXPECT_EQ(lines[1]["verdict"], "SUPPORTED");
    EXPECT_EQ(jsonOf({"runs"}), std::vector{run});
    EXPECT_EQ(jsonOf({"runs", "curve", "mine"}).back()["epoch"], 10);
}

TEST_F(CommandLine, SweepPrintsAPointForEachK) {
    const json sweep = jsonOf({"sweep", "--frozen", "--train", writeRows("train", 30), "--dev", writeRows("dev", 9),
                               "--encoder", tinyModel(), "--name", "s", "--k", "0,2", "--seeds", "2", "--epochs", "1"})
                           .at(0);
    EXPECT_EQ(sweep["split"], "dev.csv");
    ASSERT_EQ(sweep["points"].size(), 2);
    const json& point = sweep["points"][1];
    EXPECT_EQ(point["k"], 2);
    EXPECT_NEAR(point["accuracy"],
                (point["runs"][0]["accuracy"].get<double>() + point["runs"][1]["accuracy"].get<double>()) / 2, 1e-9);
    EXPECT_EQ(jsonOf({"runs"}).size(), 4);
}

TEST_F(CommandLine, PredictNeedsNoMeaningForLabels) {
    const std::string rows = folder.write("rows.csv", "claim,label\nSales rose.,1\n");
    EXPECT_EQ(jsonOf({"predict", rows, "--model", tinyModel()}).at(0)["row"]["label"], "1");
    expectFailure({"eval", rows, "--model", tinyModel()}, 1, "--map-label");
}

TEST_F(CommandLine, AnOutputNeverReplacesTheInput) {
    const std::string rows = writeRows("rows", 12);
    const std::string before = readFile(rows);
    expectFailure({"data", "export", rows, rows}, 2, "is being read");
    expectFailure({"train", "--train", rows, "--name", "x", "--save-config", rows}, 1, "exists already");
    EXPECT_EQ(readFile(rows), before);
}

TEST_F(CommandLine, WholeNumbersAreDecimal) {
    const std::string config = folder.path() / "plan.json";
    ASSERT_EQ(
        li4({"sweep", "--train", "sample", "--name", "x", "--seed", "010", "--k", "08,1", "--save-config", config})
            .status,
        0);
    EXPECT_EQ(json::parse(readFile(config))["seed"], 10);
    EXPECT_EQ(json::parse(readFile(config))["sweep"]["k"], json({8, 1}));
    expectFailure({"sweep", "--train", "sample", "--name", "x", "--k", ""}, 2, "not a whole number");
    expectFailure({"train", "--config", folder.write("a.json", R"({"epochs": 1.9})")}, 1, "1.9 is not a whole number");
    expectFailure({"train", "--config", folder.write("b.json", R"({"head": {"K": 1}})")}, 1, "no setting \"K\"");
}

TEST_F(CommandLine, MistakesGetAMessageAndTheRightStatus) {
    expectFailure({"check", "--claim", " "}, 2, "The claim is empty");
    expectFailure({"check"}, 2, "--claim");
    expectFailure({"train", "--train", "sample", "--name", "x", "--epochs", "0"}, 2, "epochs");
    expectFailure({"check", "--claim", "x", "--evidence-file", "absent.txt"}, 1, "absent.txt: No such file");
    expectFailure({"check", "--claim", "x", "--evidence-file", folder.write("a.pdf", "%PDF-1.7\n")}, 1,
                  "not plain text");
    expectFailure({"eval", "absent.csv"}, 1, "absent.csv");
    expectFailure({"eval", folder.write("columns.csv", "evidence,label\na,Supports\n")}, 1, "claim");
    expectFailure({"check", "--claim", "x", "--model", "typo"}, 1, "There is no model \"typo\"");
    expectFailure({"check", "--claim", "x", "--model", "nli-MiniLM2-L6-H768"}, 1, "HF_HUB_OFFLINE");
    expectFailure({"resume", "absent"}, 1, "no run or sweep named \"absent\"");
    EXPECT_FALSE(library.has(starterModelName)) << "nothing is fitted for a request that is wrong";
}

}  // namespace
}  // namespace li4::test
