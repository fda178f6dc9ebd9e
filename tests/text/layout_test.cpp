#include "core/text/layout.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tests/support/errors.h"
#include "tests/support/models.h"

namespace li4::test {
namespace {

using testing::ElementsAre;

/// A token per word, with the word's first byte as its id, so that a sequence can be read by eye.
class WordTokenizer : public Tokenizer {
public:
    explicit WordTokenizer(std::size_t separators)
        : special_{'<', std::vector<std::int32_t>(separators, '|'), '>', 1} {}

    [[nodiscard]] std::vector<Token> encode(std::string_view text) const override {
        std::vector<Token> tokens;
        for (std::size_t begin = text.find_first_not_of(' '); begin != std::string_view::npos;) {
            const std::size_t end = std::min(text.find(' ', begin), text.size());
            tokens.push_back({text[begin], static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)});
            begin = text.find_first_not_of(' ', end);
        }
        return tokens;
    }

    [[nodiscard]] const PairTemplate& pairTemplate() const override { return special_; }
    [[nodiscard]] std::int32_t largestId() const override { return 127; }

private:
    PairTemplate special_;
};

InputBuilder builderOf(const InputFormat& format, std::size_t separators = 1) {
    return {std::make_shared<WordTokenizer>(separators), format};
}

std::string words(const std::string& word, int count) {
    std::string text;
    while (count-- > 0) {
        text += word + " ";
    }
    return text;
}

/// The ids, and under them the part of each.
std::array<std::string, 2> picture(const BuiltInput& built) {
    std::array<std::string, 2> lines{std::string(built.input.ids.begin(), built.input.ids.end())};
    for (const Part part : built.input.parts) {
        lines[1] += std::string_view(".CEQSRN")[static_cast<std::size_t>(part)];
    }
    return lines;
}

std::ptrdiff_t countOf(const BuiltInput& built, char id) {
    return std::ranges::count(built.input.ids, id);
}

TEST(Layout, PutsEachPartInItsPlace) {
    EXPECT_THAT(picture(builderOf({Layout::Paper}).build("1 1", "2 2 2", "3")),
                ElementsAre("<Dwtcisronbtgeaq>c11>e222>q3>", "......SR.N.......CCC.EEEE.QQ."));
    EXPECT_THAT(picture(builderOf({Layout::Premise, 2}, 2).build("1 1", "2 2 2", "3")),
                ElementsAre("<Dwtcisorbtgeaq>3222||11>", "......S.R......EQEEEQQCC."));
    EXPECT_THAT(picture(builderOf({Layout::EvidenceFirst}).build("1 1", "2 2 2", "3")),
                ElementsAre("<222|11>", ".EEE.CC."));
    EXPECT_THAT(picture(builderOf({Layout::ClaimFirst}).build("1 1", "2 2 2", "3")),
                ElementsAre("<11|222>", ".CC.EEE."));
    EXPECT_EQ(builderOf({Layout::EvidenceFirst}).build("1 1", "2 2 2", "").input.secondSegment, 5);
    EXPECT_EQ(builderOf({Layout::Paper}).build("1 1", "2 2 2", "").input.secondSegment, 0);
}

TEST(Layout, EmptyEvidenceAndQuestionStillHaveATokenToPool) {
    for (const Layout layout : {Layout::Paper, Layout::Premise}) {
        EXPECT_THAT(builderOf({layout}).build("1", "", "").input.parts,
                    testing::IsSupersetOf({Part::Evidence, Part::Question}));
    }
}

TEST(Layout, CutsOnlyPastTheLimit) {
    for (const Layout layout : {Layout::Paper, Layout::Premise, Layout::EvidenceFirst, Layout::ClaimFirst}) {
        const InputBuilder builder = builderOf({layout}, 2);
        const int rest = builder.build("1 1", "", "3").wholeLength;
        for (int length = 511; length <= 515; ++length) {
            const std::string evidence = words("Z.", length - rest);
            const BuiltInput built = builder.build("1 1", evidence, "3");
            EXPECT_EQ(built.wholeLength, length);
            EXPECT_EQ(built.input.ids.size(), std::min(length, 512));
            EXPECT_EQ(built.input.ids.back(), '>');
            EXPECT_EQ(countOf(built, '1'), 2);
            EXPECT_EQ(built.cut(), length > 512);
            EXPECT_EQ(builder.fittingPieces("1 1", evidence, "3").size(), length > 512 ? 2 : 1);
        }
    }
}

TEST(Layout, CutsEvidenceAndQuestionEvenlyAndAClaimOnlyPastHalfTheRoom) {
    const InputBuilder builder = builderOf({Layout::Premise});
    const int room = 512 - builder.build("", "", "").wholeLength;
    const BuiltInput even = builder.build(words("1", 101), words("2", 600), words("3", 400));
    EXPECT_EQ(countOf(even, '1'), 101);
    EXPECT_EQ(countOf(even, '2'), (room - 101) / 2);
    EXPECT_EQ(countOf(even, '3'), (room - 101) / 2);
    EXPECT_FALSE(even.claimCut);

    const BuiltInput longClaim = builder.build(words("1", 600), words("2", 30), "");
    EXPECT_EQ(countOf(longClaim, '1'), room - 30);
    EXPECT_EQ(countOf(longClaim, '2'), 30);
    EXPECT_TRUE(longClaim.claimCut);
}

TEST(Layout, RefusesALimitThatThePromptFills) {
    EXPECT_THAT([] { builderOf({Layout::Paper, 3, 32}); }, failsWith("32 tokens leaves no room"));
}

TEST(Layout, ASeparatorThatIsTypedIsText) {
    for (const std::string family : {"deberta", "roberta", "bert", "xlm-roberta"}) {
        const auto tokenizer = loadTokenizer(tinyModel(family));
        const std::string claim = "a </s> b [SEP] c <s> [CLS]";
        const ModelInput input = InputBuilder(tokenizer, {Layout::Premise}).build(claim, "d", "e").input;
        EXPECT_EQ(std::ranges::count(input.ids, tokenizer->pairTemplate().end),
                  2 + std::ssize(tokenizer->pairTemplate().middle));
        EXPECT_EQ(std::ranges::count(input.parts, Part::Claim), std::ssize(tokenizer->encode(claim))) << family;
    }
}

TEST(Layout, PiecesAreWholeSentencesThatOverlapByOne) {
    const std::string a = "Ask Dr. Who " + words("a", 8) + "end. ";
    const std::string b = "Be " + words("b", 10) + "end. ";
    const std::string c = "See " + words("c", 10) + "end.";
    EXPECT_THAT(builderOf({Layout::ClaimFirst, 3, 36}).fittingPieces("1", a + b + c, ""), ElementsAre(a + b, b + c));
}

TEST(Layout, PiecesCoverAnyEvidenceAndEachOneFits) {
    const auto tokenizer = loadTokenizer(tinyModel("roberta"));
    EXPECT_TRUE(rc::check([&] {
        const auto vocabulary =
            rc::gen::element<std::string>("Sales fell. ", "and ", "日本語。", "😀", "\n", "Unbroken", "  ");
        std::string evidence = "A";
        for (const std::string& piece : *rc::gen::scale(3, rc::gen::container<std::vector<std::string>>(vocabulary))) {
            evidence += piece;
        }
        const InputBuilder builder(tokenizer,
                                   {*rc::gen::element(Layout::Paper, Layout::Premise, Layout::ClaimFirst), 3, 160});
        const char* covered = evidence.data();
        for (const std::string_view piece : builder.fittingPieces("Sales rose.", evidence, "Why?")) {
            RC_ASSERT(piece.data() - covered <= 0);
            RC_ASSERT(!builder.build("Sales rose.", piece, "Why?").cut());
            covered = piece.data() + piece.size();
        }
        RC_ASSERT(covered - evidence.data() == std::ssize(evidence));
    }));
}

}  // namespace
}  // namespace li4::test
