#include "core/train/comparison.h"
#include "core/train/config_file.h"
#include "core/train/import_runs.h"
#include "core/train/presets.h"
#include "core/train/published.h"
#include "core/workspace/cache.h"
#include "tests/train/with_plans.h"

namespace li4::test {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class Sweeps : public WithPlans {
protected:
    [[nodiscard]] Plan sweepOf(const std::string& name, SweepGrid grid) const {
        Plan plan = planOf(name);
        plan.recipe.epochs = 1;
        plan.sweep = std::move(grid);
        return plan;
    }

    /// A sweep over k = 0, 1, ... with the given dev accuracies for each seed.
    static Training withAccuracies(const std::vector<std::vector<double>>& byK) {
        Training sweep;
        for (int k = 0; k < std::ssize(byK); ++k) {
            for (int seed = 0; const double accuracy : byK[k]) {
                sweep.runs.push_back({.variant = {.head = {.k = k}, .seed = ++seed},
                                      .state = RunState::Finished,
                                      .dev = Metrics{.accuracy = accuracy}});
            }
        }
        return sweep;
    }
};

TEST_F(Sweeps, EncodeOnceAndKeepTheBestRunOnDev) {
    Plan plan = sweepOf("sweep", {.k = {2, 0}, .seeds = 3});
    plan.test = writeRows("test", 15);
    int encoderPasses = 0;
    const Task counting({}, [&](const Progress& progress) {
        encoderPasses += progress.stage == "Encoding train.csv" && progress.done == 0 ? 1 : 0;
    });
    const Training sweep = train(plan, counting);
    const Training alone = train(
        [&] {
            plan.name = "alone";
            plan.sweep.reset();
            plan.head.k = 2;
            return plan;
        }(),
        counting);
    EXPECT_EQ(encoderPasses, 1);

    const KCurve curve = kCurve(store, store.get("sweep"));
    ASSERT_EQ(curve.points.size(), 2);
    EXPECT_EQ(curve.points[1].plan.head.k, 2);
    EXPECT_EQ(curve.points[1].split.name, "test.csv");
    EXPECT_EQ(curve.points[1].runs.size(), 3);
    EXPECT_EQ(curve.points[1].runs[0].test->ece, alone.runs[0].test->ece) << "a point is the run that train gives";
    EXPECT_LE(curve.points[1].interval.low, curve.points[1].accuracy);
    EXPECT_GE(curve.points[1].interval.high, curve.points[1].accuracy);

    const auto best = std::ranges::max(sweep.runs, {}, [](const li4::Run& run) { return run.dev->accuracy; });
    EXPECT_EQ(readManifest(library.folderOf("sweep"))->scores[0].accuracy, best.dev->accuracy);
    EXPECT_THAT(library.names(), ElementsAre("starter", "alone", "sweep"));
}

TEST_F(Sweeps, SayWhetherDifferencesAreWithinTheSpreadOfSeeds) {
    const KCurve noisy = kCurve(store, withAccuracies({{0.60, 0.62, 0.64}, {0.61, 0.63, 0.65}}));
    EXPECT_NEAR(noisy.points[0].accuracy, 0.62, 1e-9);
    EXPECT_NEAR(noisy.points[0].deviation, 0.02, 1e-9);
    EXPECT_THAT(noisy.finding, HasSubstr("within the spread"));
    EXPECT_THAT(kCurve(store, withAccuracies({{0.60, 0.61, 0.61, 0.62}, {0.70, 0.71, 0.71, 0.72}})).finding,
                HasSubstr("k = 1 is 10.0 points above k = 0"));
    // Two runs that happen to agree prove nothing: 2 of the 6 ways to deal these runs differ as much.
    EXPECT_THAT(kCurve(store, withAccuracies({{0.600, 0.601}, {0.620, 0.621}})).finding,
                HasSubstr("within the spread"));
    EXPECT_THAT(kCurve(store, withAccuracies({{0.6}, {0.9}})).finding, HasSubstr("one seed"));
}

TEST_F(Sweeps, GiveTheAblationTableBesideThePublishedFigures) {
    Plan plan = sweepOf("table", {.k = {1}, .seeds = 1, .ablations = true});
    plan.frozen = false;
    plan.test = writeRows("healthver_test", 9);
    const Training sweep = train(plan);
    const Published published = publishedFor(sweep).value();
    std::vector<std::pair<std::string, double>> rows;
    for (const RunGroup& row : ablations(store, sweep)) {
        rows.emplace_back(row.plan.head.description(), std::round(1e4 * published.accuracyOf(row.plan.head).value()));
    }
    using testing::Pair;
    EXPECT_THAT(rows, ElementsAre(Pair("LI4, k = 3", 8541), Pair("LI4 without IIRF", 8360),
                                  Pair("LI4 without FLEM, k = 3", 8508), Pair("Plain head", 8272)));
    EXPECT_THAT(published.differences, testing::IsSupersetOf({"Training rows: 48 here, 10590 in the paper",
                                                              "Epochs at most: 1 here, 30 in the paper"}));
    EXPECT_THAT(published.differences, testing::Not(Contains(HasSubstr("Weight decay"))));
    EXPECT_FALSE(publishedFor(train(planOf("other data"))));
}

TEST_F(Sweeps, PointsTrainedElsewhereImportAsTheWholeSweep) {
    const Plan plan = sweepOf("far", {.k = {0, 1}, .seeds = 1});
    fs::create_directory(folder.path() / "here");
    writeConfigFile(folder.path() / "here/plan.json", library, plan, loadTrainingRows(workspace, plan, {}), {});
    fs::rename(folder.path() / "here", folder.path() / "cluster");
    const Plan moved = readConfigFile(folder.path() / "cluster/plan.json", library.device());
    for (const int point : {1, 0}) {
        ModelLibrary node(Workspace(folder.path() / std::to_string(point)), library.device());
        execute(node, bookIn(node, moved, point), {});
        EXPECT_EQ(importRuns(library, node.workspace().root(), {}).trainings.size(), 1);
        EXPECT_THAT(importRuns(library, node.workspace().root(), {}).trainings, testing::IsEmpty());
    }
    const KCurve imported = kCurve(store, store.get("far"));
    const KCurve local = kCurve(store, train(sweepOf("near", *plan.sweep)));
    ASSERT_EQ(imported.points.size(), 2);
    for (std::size_t k = 0; k < 2; ++k) {
        EXPECT_EQ(imported.points[k].accuracy, local.points[k].accuracy);
        EXPECT_EQ(imported.points[k].interval.low, local.points[k].interval.low);
        EXPECT_EQ(store.curve(imported.points[k].runs[0]).back().loss,
                  store.curve(local.points[k].runs[0]).back().loss);
    }
    EXPECT_EQ(readManifest(library.folderOf("far"))->scores[0].accuracy,
              readManifest(library.folderOf("near"))->scores[0].accuracy);
    EXPECT_THAT([&] { importRuns(library, folder.path() / "cluster", {}); }, failsWith("is no workspace"));
}

TEST_F(Sweeps, AConfigFileStartsFromAPresetAndRefusesUnknownSettings) {
    Plan expected = presetPlan("quick", library.device());
    expected.head.k = 1;
    EXPECT_EQ(readConfigFile(folder.write("a.json", R"({"frozen": true, "head": {"k": 1}})"), library.device()),
              expected);
    EXPECT_THAT([&] { readConfigFile(folder.write("b.json", R"({"epoch": 3})"), library.device()); },
                failsWith("b.json: There is no setting \"epoch\""));
    EXPECT_THAT([&] { readConfigFile(folder.write("c.json", R"({"epochs": "3"})"), library.device()); },
                failsWith("c.json"));
}

TEST_F(Sweeps, TheCacheDropsWhatWasUsedLongestAgoAndSurvivesDamage) {
    const Cache cache(workspace, 25);
    const auto put = [&](const char* key) {
        cache.write(key, [](const fs::path& path) { writeFile(path, "ten bytes."); });
    };
    const auto has = [&](const char* key) { return cache.read(key, [](const fs::path& path) { readFile(path); }); };
    put("a");
    put("b");
    fs::last_write_time(workspace.cacheFolder() / "b", fs::file_time_type::clock::now() - std::chrono::hours(1));
    put("c");
    EXPECT_THAT((std::array{has("a"), has("b"), has("c")}), ElementsAre(true, false, true));

    train(planOf("first"));
    for (const fs::directory_entry& entry : fs::directory_iterator(workspace.cacheFolder())) {
        fs::resize_file(entry, 9);
    }
    train(planOf("second"));
    EXPECT_TRUE(weightsOf("first") == weightsOf("second"));
}

}  // namespace
}  // namespace li4::test
