#include "core/analysis/metrics.h"

#include <gtest/gtest.h>

#include "core/analysis/bootstrap.h"

namespace li4::test {
namespace {

using enum Label;

Prediction predicted(Label verdict, float confidence = 0.9F) {
    Probabilities probabilities(3, (1 - confidence) / 2);
    probabilities[indexOf(verdict)] = confidence;
    return {verdictOf(verdict), probabilities};
}

// The expected scores are scikit-learn's precision_recall_fscore_support with average="macro".
TEST(Metrics, MatchScikitLearn) {
    const std::vector labels{Supported, Supported, Supported, Refuted, Refuted, Neutral, Neutral};
    const std::vector predictions{predicted(Supported), predicted(Supported), predicted(Neutral), predicted(Refuted),
                                  predicted(Supported), predicted(Supported), predicted(Neutral)};
    const Metrics metrics = measure(labels, predictions);
    EXPECT_NEAR(metrics.accuracy, 0.571429, 1e-6);
    EXPECT_NEAR(metrics.macroPrecision, 0.666667, 1e-6);
    EXPECT_NEAR(metrics.macroRecall, 0.555556, 1e-6);
    EXPECT_NEAR(metrics.macroF1, 0.579365, 1e-6);
    EXPECT_EQ(metrics.confusion[indexOf(Refuted)][indexOf(Supported)], 1);
    EXPECT_EQ(metrics.confusion[indexOf(Supported)][indexOf(Refuted)], 0);
    EXPECT_FALSE(metrics.predictsOneClass());
}

TEST(Metrics, ALabelThatNeverOccursIsLeftOutOfTheMeans) {
    const Metrics metrics =
        measure(std::vector{Supported, Refuted}, std::vector{predicted(Supported), predicted(Supported)});
    EXPECT_NEAR(metrics.macroF1, 0.333333, 1e-6);
    EXPECT_TRUE(metrics.predictsOneClass());
}

TEST(Metrics, ConflictingCountsAsWrong) {
    const Metrics metrics = measure(std::vector{Supported, Supported},
                                    std::vector{predicted(Supported), Prediction{Verdict::Conflicting, {1, 0, 0}}});
    EXPECT_EQ(metrics.conflicting, 1);
    EXPECT_EQ(metrics.accuracy, 0.5);
    EXPECT_EQ(metrics.macroRecall, 0.5);
}

TEST(Metrics, CalibrationErrorWeighsEachBinsGap) {
    // One bin has two rows at 0.62 with one right, and another has two rows at 1 with both right.
    const std::vector predictions{predicted(Supported, 0.61F), predicted(Refuted, 0.63F), predicted(Supported, 1),
                                  predicted(Supported, 1)};
    EXPECT_NEAR(measure(std::vector(4, Supported), predictions).ece, 0.5 * 0.12, 1e-6);
}

TEST(Bootstrap, AgreesWithTheNormalIntervalAndWidensForSharedClaims) {
    std::vector<ClaimTally> single(400, {1, 1});
    std::fill_n(single.begin(), 100, ClaimTally{1, 0});
    EXPECT_NEAR(accuracyInterval(single).low, 0.75 - 0.0424, 0.006);
    EXPECT_NEAR(accuracyInterval(single).high, 0.75 + 0.0424, 0.006);

    std::vector<ClaimTally> shared(100, {4, 4});
    std::fill_n(shared.begin(), 25, ClaimTally{4, 0});
    EXPECT_NEAR(accuracyInterval(shared).low, 0.75 - 0.0849, 0.012);
}

}  // namespace
}  // namespace li4::test
