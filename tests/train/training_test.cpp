#include "core/library/catalogue.h"
#include "core/verify/evaluate.h"
#include "tests/train/with_plans.h"

namespace li4::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using Trainings = WithPlans;

TEST_F(Trainings, EveryHeadLearnsAndItsModelScoresAsTheRunDid) {
    int number = 0;
    for (const bool frozen : {true, false}) {
        for (const HeadConfig& head : {HeadConfig{}, {.k = 0}, {.flem = false}, {.kind = HeadKind::Plain}}) {
            Plan plan = planOf("run " + std::to_string(++number), frozen);
            plan.head = head;
            plan.recipe.epochs = frozen ? 15 : 5;
            plan.test = writeRows("test", 30);
            const li4::Run run = train(plan).runs.at(0);
            EXPECT_GT(run.test->accuracy, 0.6) << plan.name;

            ModelLibrary restarted(workspace, library.device());
            const Metrics again =
                evaluate(*restarted.open(plan.name, {}), loadData(workspace, plan.test, {}), {}, {}).metrics;
            EXPECT_EQ(again.confusion, run.test->confusion) << plan.name;
            EXPECT_NEAR(again.ece, run.test->ece, 5e-3) << plan.name;
            EXPECT_FALSE(fs::exists(store.folderOf(store.get(plan.name)))) << "only the model is kept";
        }
    }
}

TEST_F(Trainings, APlainEncoderGetsThePapersLayoutAndKeepsItWhenTrainedFurther) {
    Plan plan = planOf("first", false);
    plan.encoder = tinyModel("xlm-roberta");
    plan.recipe.epochs = 1;
    train(plan);
    plan.encoder = std::exchange(plan.name, "second");
    train(plan);
    train(planOf("on a checkpoint"));
    EXPECT_EQ(readManifest(library.folderOf("second"))->layout, Layout::Paper);
    EXPECT_EQ(readManifest(library.folderOf("on a checkpoint"))->layout, Layout::Premise);
    EXPECT_FALSE(weightsOf("first") == weightsOf("second"));
}

TEST_F(Trainings, AFrozenModelOnAHubEncoderStoresOnlyItsHead) {
    Plan plan = planOf("head only");
    plan.encoder = quickCheckpoint;
    train(plan);
    EXPECT_EQ(std::distance(fs::directory_iterator(library.folderOf(plan.name)), {}), 2);
    EXPECT_EQ(library.encoder(library.locate(plan.name, {})), library.encoder(library.locate(quickCheckpoint, {})));
}

TEST_F(Trainings, AResumedRunEndsWithTheWeightsAndTheCurveOfAnUnbrokenOne) {
    const std::vector<CurvePoint> unbroken = store.curve(train(planOf("unbroken", false)).runs[0]);

    const Plan plan = planOf("broken", false);
    EXPECT_THROW(train(plan, cancelAt("Training", 4)), Cancelled);
    EXPECT_EQ(store.get("broken").runs[0].state, RunState::Interrupted);
    fs::remove(plan.train);
    EXPECT_THROW(execute(library, bookAgain(workspace, "broken"), cancelAt("Scoring", 1)), Cancelled);
    EXPECT_THROW(execute(library, bookAgain(workspace, "broken"), cancelAt("Training", 9)), Cancelled);
    const li4::Run run = execute(library, bookAgain(workspace, "broken"), {}).runs[0];

    EXPECT_TRUE(weightsOf("broken") == weightsOf("unbroken"));
    const std::vector<CurvePoint> curve = store.curve(run);
    ASSERT_EQ(curve.size(), 24);
    for (std::size_t i = 0; i < curve.size(); ++i) {
        EXPECT_EQ(std::tie(curve[i].step, curve[i].loss, curve[i].devAccuracy),
                  std::tie(unbroken[i].step, unbroken[i].loss, unbroken[i].devAccuracy));
    }
    EXPECT_THAT([&] { bookAgain(workspace, "broken"); }, failsWith("has finished"));
}

TEST_F(Trainings, AnotherSeedGivesOtherWeights) {
    Plan plan = planOf("second");
    plan.recipe.seed = 2;
    train(plan);
    train(planOf("first"));
    EXPECT_FALSE(weightsOf("first") == weightsOf("second"));
}

TEST_F(Trainings, AHugeLearningRateFailsWithTheReasonAndKeepsTheLastGoodWeights) {
    Plan plan = planOf("diverges", false);
    plan.train = writeRows("twelve", 12);
    plan.recipe = {.epochs = 40, .encoderRate = 1e6, .headRate = 1e6};
    const li4::Run run = train(plan).runs[0];
    EXPECT_EQ(run.state, RunState::Failed);
    EXPECT_THAT(run.message, testing::AllOf(HasSubstr("NaN"), HasSubstr("learning rate")));
    EXPECT_EQ(store.get(plan.name).runs[0].state, RunState::Failed);

    plan.name = "head diverges";
    plan.frozen = true;
    const li4::Run frozen = train(plan).runs[0];
    EXPECT_THAT(frozen.message, testing::AllOf(HasSubstr("are kept"), HasSubstr("the same verdict")));
    EXPECT_EQ(evaluate(*library.open(plan.name, {}), loadData(workspace, plan.dev, {}), {}, {}).metrics.confusion,
              frozen.dev->confusion);
}

TEST_F(Trainings, RefusesDataWithOneLabel) {
    Plan plan = planOf("one label");
    plan.train = writeRows("one", 12, {Label::Refuted});
    EXPECT_THAT([&] { train(plan); }, failsWith("Every training row of one.csv is REFUTED"));
    EXPECT_THAT(store.trainings(), testing::IsEmpty());
}

TEST_F(Trainings, ADevLabelThatTrainingLacksIsReportedAndCountsAsWrong) {
    Plan plan = planOf("two-way");
    plan.train = writeRows("two", 48, {Label::Supported, Label::Refuted});
    const Training training = train(plan);
    EXPECT_THAT(training.warnings, ElementsAre(HasSubstr("No training row is NEUTRAL")));
    EXPECT_EQ(training.runs[0].dev->rows, 12);
    EXPECT_LE(training.runs[0].dev->accuracy, 8.0 / 12);
    EXPECT_EQ(check(*library.open(plan.name, {}), {.claim = "x"}, {}).probabilities.size(), 2);
}

TEST_F(Trainings, WithoutDevDataItUsesTheDevSplitOrHoldsRowsOut) {
    const TrainingRows sample = loadTrainingRows(workspace, {.train = "sample"}, {});
    EXPECT_EQ(sample.train.name, "sample:train");
    EXPECT_EQ(sample.dev.name, "sample:dev");
    EXPECT_EQ(sample.train.examples.size() + sample.dev.examples.size(),
              loadData(workspace, "sample", {}).examples.size());

    const TrainingRows file = loadTrainingRows(workspace, {.train = writeRows("plain", 100)}, {});
    EXPECT_EQ(file.dev.name, "plain.csv (held out)");
    EXPECT_EQ(file.dev.examples.size(), 10);
    EXPECT_EQ(file.train.examples.size(), 90);
}

TEST_F(Trainings, RowsOfAnotherSplitAreNeverLearntOrScored) {
    const auto withSplits = [&](const std::string& first, const std::string& second) {
        std::string csv = "claim,label,split\n";
        for (int row = 0; row < 30; ++row) {
            csv += "claim " + std::to_string(row) + (row % 2 == 0 ? ",supports," : ",refutes,") +
                   (row < 20 ? first : second) + "\n";
        }
        return folder.write("splits.csv", csv).string();
    };
    std::string file = withSplits("", "test");
    const TrainingRows rows = loadTrainingRows(workspace, {.train = file, .test = file}, {});
    EXPECT_EQ(rows.train.examples.size() + rows.dev.examples.size(), 20);
    EXPECT_EQ(rows.test.examples.size(), 10);
    EXPECT_THAT(rows.warnings, testing::IsEmpty());

    file = withSplits("train", "dev");
    EXPECT_THAT([&] { loadTrainingRows(workspace, {.train = file, .test = file}, {}); }, failsWith("test"));
    file = withSplits("dev", "test");
    EXPECT_THAT([&] { loadTrainingRows(workspace, {.train = file}, {}); }, failsWith("train"));
    EXPECT_THAT(loadTrainingRows(workspace, {.train = file + ":dev", .test = file + ":dev"}, {}).warnings,
                ElementsAre(HasSubstr("training rows too, which flatters its score: 18 of 20")));
}

TEST_F(Trainings, ABookedRunCannotBeResumedDeletedOrNamedAgain) {
    const Plan plan = planOf("../x'; --");
    {
        const Booking booking = bookIn(library, plan);
        EXPECT_EQ(store.get(plan.name).runs[0].state, RunState::Queued);
        EXPECT_THAT([&] { bookAgain(workspace, plan.name); }, failsWith("is running or queued"));
        EXPECT_THAT([&] { deleteTraining(workspace, plan.name); }, failsWith("is running or queued"));
        EXPECT_THROW(bookIn(library, plan), UsageError);
        markCancelled(workspace, booking);
    }
    EXPECT_EQ(store.get(plan.name).runs[0].state, RunState::Cancelled);
    deleteTraining(workspace, plan.name);
    EXPECT_TRUE(fs::is_empty(workspace.runsFolder()));
    EXPECT_EQ(train(plan).runs[0].state, RunState::Finished);
    EXPECT_THAT(library.names(), ElementsAre("starter", plan.name));
}

TEST_F(Trainings, NeverReplacesAModelThatHasTakenItsName) {
    const Booking booking = bookIn(library, planOf("taken"));
    const fs::path other = folder.write("workspace/models/taken/config.json", "mine");
    EXPECT_THAT([&] { execute(library, booking, {}); }, failsWith("Another model has taken the name"));
    EXPECT_EQ(readFile(other), "mine");
    EXPECT_EQ(store.get("taken").runs[0].state, RunState::Interrupted);
}

TEST_F(Trainings, SettingsOutOfRangeAreNamed) {
    const auto with = [&](const std::function<void(Plan&)>& change) {
        return [this, change] {
            Plan plan = planOf("wrong", false);
            change(plan);
            train(plan);
        };
    };
    EXPECT_THAT(with([](Plan& plan) { plan.recipe.epochs = 0; }), failsWith("number of epochs"));
    EXPECT_THAT(with([](Plan& plan) { plan.recipe.headRate = std::nan(""); }), failsWith("head's learning rate"));
    EXPECT_THAT(with([](Plan& plan) { plan.head.k = -1; }), failsWith("k must be"));
    EXPECT_THAT(with([](Plan& plan) { plan.frozenLayers = 2; }), failsWith("leaves none to fine-tune"));
    EXPECT_THAT(with([](Plan& plan) { plan.name = "starter"; }), failsWith("already"));
    EXPECT_THAT(with([](Plan& plan) { plan.name = " "; }), failsWith("name is empty"));
}

}  // namespace
}  // namespace li4::test
