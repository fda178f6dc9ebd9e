#include "core/library/model.h"
#include "core/train/trainings.h"
#include "core/verify/evaluate.h"
#include "tests/train/tiny_library.h"

namespace li4::test {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;
using testing::Pointwise;

/// With a model that reads "yes yes" as support, "never" as refutation and "the weather" as neither.
class Check : public WithTinyLibrary {
public:
    Check() {
        const Plan plan{.name = "model",
                        .train = writeRows("train", 90),
                        .encoder = tinyModel(),
                        .frozen = true,
                        .head = {.k = 2},
                        .recipe = {.epochs = 8, .batchSize = 16, .headRate = 3e-3}};
        execute(library, book(library, plan, loadTrainingRows(workspace, plan, {}), {}), {});
        model = library.open("model", {});
    }

    static Example claimWith(std::vector<Passage> passages) {
        return {.claim = "train claim 7", .passages = std::move(passages)};
    }

    std::shared_ptr<const Model> model;
};

TEST_F(Check, PutsTheDecidingPassageFirstWithItsGates) {
    const CheckResult result = check(*model, claimWith({{"the weather", "a"}, {"never", "b"}, {" ", "blank"}}), {});
    EXPECT_EQ(result.verdict, Verdict::Refuted);
    ASSERT_EQ(result.passages.size(), 2);
    EXPECT_EQ(result.passages[0].source, "b");
    EXPECT_EQ(result.passages[1].verdict, Label::Neutral);
    ASSERT_EQ(result.gates.size(), 6 * gateNames.size());
    EXPECT_EQ(result.gates.front().call, "evidence 1");
    EXPECT_EQ(result.gates.back().call, "claim by question");
    EXPECT_THAT(result.gates.back().values,
                Pointwise(FloatNear(1e-3), check(*model, claimWith({{"never"}}), {}).gates.back().values));
}

TEST_F(Check, SourcesThatDisagreeConflict) {
    EXPECT_EQ(check(*model, claimWith({{"yes yes"}, {"never"}}), {}).verdict, Verdict::Conflicting);
    EXPECT_EQ(check(*model, claimWith({{"yes yes"}, {"yes yes"}, {"the weather"}}), {}).verdict, Verdict::Supported);
}

TEST_F(Check, NoEvidenceIsOrdinaryInputAndNoClaimIsNot) {
    const CheckResult result = check(*model, claimWith({}), {});
    EXPECT_EQ(result.probabilities.size(), 3);
    EXPECT_THAT(result.warnings, ElementsAre(HasSubstr("no evidence")));
    for (const char* blank : {"", " \n", "\u00a0\u3000\u200b"}) {
        EXPECT_THROW(check(*model, {.claim = blank}, {}), UsageError);
    }
}

TEST_F(Check, ReadsLongEvidenceToItsEndAndSaysWhenAClaimIsCut) {
    std::string text;
    for (int sentence = 0; sentence < 200; ++sentence) {
        text += "Some word. ";
    }
    const CheckResult result = check(*model, claimWith({{text + "The end."}}), {});
    EXPECT_GT(result.passages.size(), 1);
    EXPECT_THAT(result.passages,
                testing::Contains(testing::Field(&JudgedPassage::text, testing::EndsWith("The end."))));
    EXPECT_THAT(result.warnings, testing::IsEmpty());

    const std::vector rows{claimWith({{text}})};
    EXPECT_THAT(predict(*model, rows, LongRows::Passages, {})[0].warnings, testing::IsEmpty());
    EXPECT_THAT(predict(*model, rows, LongRows::Truncate, {})[0].warnings, ElementsAre(HasSubstr("was not read")));
    EXPECT_THAT(check(*model, {.claim = text + text, .passages = {{"never"}}}, {}).warnings,
                ElementsAre(HasSubstr("end of the claim was not read")));
}

TEST_F(Check, PredictKeepsTheOrderAndARowsAnswerWhateverIsBesideIt) {
    const std::vector<Example> rows = loadData(workspace, writeRows("many", 1100), {}).examples;
    const std::vector<Prediction> predictions = predict(*model, rows, LongRows::Passages, {});
    ASSERT_EQ(predictions.size(), rows.size());
    for (const std::size_t row : {0, 1, 500, 1023, 1024, 1099}) {
        EXPECT_THAT(predictions[row].probabilities,
                    Pointwise(FloatNear(1e-3), check(*model, rows[row], {}).probabilities));
    }
    EXPECT_THAT(predict(*model, {}, LongRows::Passages, {}), testing::IsEmpty());
}

TEST_F(Check, EvaluationScoresLabelledRowsAndCanForceASide) {
    LoadedData data{"rows", "", {claimWith({{"never"}}), claimWith({{"the weather"}}), claimWith({{"never"}})}};
    data.examples[0].label = data.examples[1].label = Label::Refuted;
    const Evaluation plain = evaluate(*model, data, {}, {});
    EXPECT_EQ(plain.metrics.rows, 2);
    EXPECT_EQ(plain.metrics.accuracy, 0.5);
    EXPECT_THAT(plain.warnings, ElementsAre(HasSubstr("no label"), HasSubstr("judged NEUTRAL")));
    EXPECT_EQ(evaluate(*model, data, {.twoWay = true}, {})
                  .metrics.confusion[indexOf(Label::Refuted)][indexOf(Label::Neutral)],
              0);
    data.examples.erase(data.examples.begin(), data.examples.begin() + 2);
    EXPECT_THAT([&] { evaluate(*model, data, {}, {}); }, failsWith("no labelled rows"));
}

TEST_F(Check, AnUnsureTwoWayModelDeclaresNoConflict) {
    const auto twoWay = library.open(tinyModel("bert"), {});
    Example example{.claim = "Sales rose."};
    for (const char* text :
         {"a", "b", "Sales fell.", "The river never freezes.", "Prices rose by 3%.", "yes yes", "No."}) {
        example.passages.push_back({text});
    }
    const CheckResult result = check(*twoWay, example, {});
    ASSERT_THAT(result.passages,
                testing::Contains(testing::Field(&JudgedPassage::verdict, testing::Ne(result.passages[0].verdict))));
    EXPECT_EQ(result.verdict, verdictOf(result.passages[0].verdict));
}

TEST_F(Check, AModelOfThePapersPresetsCutsLongRows) {
    const Plan plan{.name = "paper",
                    .train = writeRows("train", 12),
                    .encoder = tinyModel(),
                    .frozen = true,
                    .head = {.asPublished = true},
                    .recipe = {.headRate = 1e-3}};
    execute(library, book(library, plan, loadTrainingRows(workspace, plan, {}), {}), {});
    const std::vector rows{claimWith({{std::string(3000, '7')}, {std::string(600, ',')}})};
    EXPECT_THAT(predict(*library.open("paper", {}), rows, LongRows::Usual, {})[0].warnings, testing::SizeIs(1));
    EXPECT_THAT(predict(*model, rows, LongRows::Usual, {})[0].warnings, testing::IsEmpty());
}

using Starter = WithTinyLibrary;

TEST_F(Starter, IsMadeOnceOnFirstUseAndLeavesNothingIfCancelled) {
    std::stop_source stop;
    const Task cancelling(stop.get_token(), [&](const Progress& progress) {
        if (progress.stage == "Fitting the gates") {
            stop.request_stop();
        }
    });
    EXPECT_THROW(library.open("", cancelling), Cancelled);
    EXPECT_FALSE(library.has(starterModelName));

    EXPECT_EQ(check(*library.open("", {}), {.claim = "A claim."}, {}).gates.size(), 8 * gateNames.size());
    ModelLibrary restarted(workspace, library.device());
    std::vector<std::string> stages;
    restarted.open("", Task({}, [&](const Progress& progress) { stages.push_back(progress.stage); }));
    EXPECT_THAT(stages, ElementsAre("Loading starter"));
}

}  // namespace
}  // namespace li4::test
