#include "core/data/splits.h"

#include <rapidcheck.h>

#include <set>

#include "core/data/summary.h"
#include "tests/data/stored.h"

namespace li4::test {
namespace {

using Splits = Stored;

Example pair(int claim, int passage) {
    return {.claim = "Claim " + std::to_string(claim), .passages = {{"Passage " + std::to_string(passage)}}};
}

template <typename Member>
std::int64_t heldRowsSharing(const HeldOut& sides, Member member) {
    std::set<std::string> kept;
    for (const Example& row : sides.kept) {
        kept.insert(std::invoke(member, row));
    }
    return std::ranges::count_if(sides.held,
                                 [&](const Example& row) { return kept.contains(std::invoke(member, row)); });
}

TEST_F(Splits, AClaimStaysOnOneSideAndTheOverlapIsTrue) {
    EXPECT_TRUE(rc::check([] {
        std::vector<Example> rows{pair(-1, 0), pair(-2, 0)};
        for (int count = *rc::gen::inRange(0, 80); count > 0; --count) {
            rows.push_back(pair(*rc::gen::inRange(0, 40), *rc::gen::inRange(0, 60)));
        }
        const HeldOut sides = holdOut(rows, *rc::gen::inRange(1, 50) / 100.0, *rc::gen::inRange(0, 100));
        RC_ASSERT(!sides.kept.empty() && !sides.held.empty());
        RC_ASSERT(sides.kept.size() + sides.held.size() == rows.size());
        RC_ASSERT(heldRowsSharing(sides, &Example::claim) == 0);
        RC_ASSERT(sides.overlap.sharingPassage == heldRowsSharing(sides, &Example::evidence));
    }));
}

TEST_F(Splits, PassagesAndTranslationsStayTogetherWhereTheyCan) {
    std::vector<Example> rows;
    for (int claim = 0; claim < 400; ++claim) {
        rows.push_back(pair(claim, claim / 2));
        rows.back().group = std::to_string(claim % 200);
    }
    const HeldOut sides = holdOut(rows, 0.2, 1);
    EXPECT_EQ(sides.held.size(), 80);
    EXPECT_EQ(heldRowsSharing(sides, &Example::evidence) + heldRowsSharing(sides, &Example::group), 0);
    EXPECT_TRUE(holdOut(rows, 0.2, 1).held == sides.held);
    EXPECT_FALSE(holdOut(rows, 0.2, 2).held == sides.held);
}

TEST_F(Splits, WhenAllIsLinkedTheShareIsStillMet) {
    std::vector<Example> rows;
    rows.reserve(100);
    for (int claim = 0; claim < 100; ++claim) {
        rows.push_back(pair(claim, 0));
    }
    const HeldOut sides = holdOut(rows, 0.1, 1);
    EXPECT_EQ(sides.held.size(), 10);
    EXPECT_EQ(sides.overlap.sharingPassage, 10);
    EXPECT_TRUE(holdOut({pair(1, 1), pair(1, 2)}, 0.5, 1).held.empty());
    EXPECT_TRUE(holdOut({}, 0.5, 1).held.empty());
}

TEST_F(Splits, SplittingASetIsOneChangeThatCanBeUndone) {
    const LoadedData before = load("sample");
    const DataSet set = store.get("sample");
    const std::vector<SplitOverlap> splits = splitData(workspace, set, {.dev = 0.1, .test = 0.2}, task);
    ASSERT_EQ(splits.size(), 3);
    EXPECT_EQ(std::ssize(load("sample:test").examples), splits[2].rows);
    EXPECT_NEAR(static_cast<double>(splits[2].rows) / static_cast<double>(before.examples.size()), 0.2, 0.02);
    DataEditor(workspace, set).undo();
    EXPECT_TRUE(load("sample").examples == before.examples);
    EXPECT_THAT([&] { splitData(workspace, set, {.dev = 10}, task); }, failsWith("fractions"));
}

}  // namespace
}  // namespace li4::test
