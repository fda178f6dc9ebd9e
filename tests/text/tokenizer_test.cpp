#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include <fstream>

#include "core/hub/hub.h"
#include "core/text/offsets.h"
#include "tests/support/errors.h"
#include "tests/text/fixtures.h"

namespace li4::test {
namespace {

using nlohmann::json;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

std::vector<std::string> spansOf(const Tokenizer& tokenizer, const std::string& text) {
    std::vector<std::string> spans;
    for (const Token& token : tokenizer.encode(text)) {
        spans.push_back(text.substr(token.begin, token.end - token.begin));
    }
    return spans;
}

TEST(Tokenizer, GivesTheIdsOffsetsAndPairsOfTransformers) {
    std::ifstream lines(tokenizerFixture("expected.jsonl"));
    int cases = 0;
    for (std::string line; std::getline(lines, line); ++cases) {
        const json expected = json::parse(line);
        SCOPED_TRACE(expected["family"].dump() + expected["files"].dump() + expected["options"].dump());
        const TokenizerFolder folder(expected["family"], expected["files"]);
        folder.write("tokenizer_config.json", expected["options"].dump());
        const auto tokenizer = loadTokenizer(folder.path());
        for (const json& entry : expected["texts"]) {
            const std::string text = entry[0];
            EXPECT_EQ(json(idsOf(*tokenizer, text)).dump(), entry[1].dump()) << text;
            EXPECT_EQ(json(characterOffsets(text, tokenizer->encode(text))).dump(), entry[2].dump()) << text;
        }
        const PairTemplate& pair = tokenizer->pairTemplate();
        std::vector<int> joined;
        for (const auto& part :
             {{pair.start}, idsOf(*tokenizer, "a"), pair.middle, idsOf(*tokenizer, "b"), {pair.end}}) {
            joined.insert(joined.end(), part.begin(), part.end());
        }
        EXPECT_EQ(json(joined), expected["pair"]);
        EXPECT_EQ(pair.secondSegment, expected["last_segment"]);
    }
    EXPECT_GT(cases, 20);
}

TEST(Tokenizer, OffsetsStayRightAfterACharacterThatIsDroppedAtTheStart) {
    const auto tokenizer = loadTokenizer(tokenizerFixture("deberta"));
    EXPECT_EQ(spansOf(*tokenizer, "\x01the 😀"), spansOf(*tokenizer, "the 😀"));
}

TEST(Tokenizer, ReadsTheCasingFromAVocabularyThatComesAlone) {
    const TokenizerFolder casedFolder("bert-cased", {"vocab.txt"});
    const auto cased = loadTokenizer(casedFolder.path());
    EXPECT_NE(idsOf(*cased, "Berlin"), idsOf(*cased, "berlin"));
    const TokenizerFolder uncasedFolder("bert-uncased", {"vocab.txt"});
    const auto uncased = loadTokenizer(uncasedFolder.path());
    EXPECT_EQ(idsOf(*uncased, "Berlin Plzeň"), idsOf(*uncased, "berlin plzen"));
}

TEST(Tokenizer, ReadsAVocabularyWithWindowsLineEnds) {
    const TempFolder folder;
    folder.write("vocab.txt", "[UNK]\r\n[CLS]\r\n[SEP]\r\nin\r\n##to\r\n");
    EXPECT_THAT(idsOf(*loadTokenizer(folder.path()), "into it"), ElementsAre(3, 4, 0));
}

TEST(Tokenizer, ListsEveryFileThatItReads) {
    for (const char* family : tokenizerFamilies) {
        for (const auto& file : std::filesystem::directory_iterator(tokenizerFixture(family))) {
            EXPECT_THAT(tokenizerFileNames(), Contains(file.path().filename().string()));
        }
    }
}

class EveryFamily : public testing::TestWithParam<const char*> {
protected:
    std::shared_ptr<const Tokenizer> tokenizer_ = loadTokenizer(tokenizerFixture(GetParam()));
};

INSTANTIATE_TEST_SUITE_P(Tokenizer, EveryFamily, testing::ValuesIn(tokenizerFamilies));

TEST_P(EveryFamily, ASpecialTokenThatIsTypedIsText) {
    const std::string text = "a [SEP] b </s> c[CLS]<s> z";
    const std::vector<int> ids = idsOf(*tokenizer_, text);
    EXPECT_THAT(ids, Not(Contains(tokenizer_->pairTemplate().start)));
    EXPECT_THAT(ids, Not(Contains(tokenizer_->pairTemplate().end)));
    EXPECT_EQ(tokenizer_->encode(text).back().end, text.size());
}

TEST_P(EveryFamily, NamesTheByteThatIsNotUtf8) {
    for (const char* text : {"caf\xe9 au lait", "abc\xc3", "abc\xed\xa0\x80", "abc\xc0\xaf"}) {
        EXPECT_THAT([&] { return tokenizer_->encode(text); }, failsWith("not valid UTF-8 at byte 4"));
    }
}

TEST_P(EveryFamily, CoversAMegabyteWithoutSpaces) {
    std::string text;
    while (text.size() < 1'000'000) {
        text += "thereé";
    }
    const std::vector<Token> tokens = tokenizer_->encode(text);
    EXPECT_EQ(tokens.front().begin, 0);
    EXPECT_EQ(tokens.back().end, text.size());
}

TEST_P(EveryFamily, OffsetsAreInOrderOnCharacterEdgesAndCoverEveryLetter) {
    const std::vector<std::string> alphabet{"a", "e",      "T", " ",  "\t", "\n",   ".", "'s",   "ﬁ",
                                            "…", "\u030c", "n", "😀", "日", "\x01", "İ", "[SEP]"};
    EXPECT_TRUE(rc::check([&] {
        std::string text;
        for (const std::string& part : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(alphabet))) {
            text += part;
        }
        const auto isEdge = [&](std::size_t byte) { return (text[byte] & 0xc0) != 0x80; };
        std::string uncovered = text;
        Token previous;
        for (const Token& token : tokenizer_->encode(text)) {
            RC_ASSERT(previous.begin <= token.begin && token.begin <= token.end && token.end <= text.size());
            RC_ASSERT(isEdge(token.begin) && isEdge(token.end));
            std::fill(uncovered.begin() + token.begin, uncovered.begin() + token.end, ' ');
            previous = token;
        }
        RC_ASSERT(uncovered.find_first_of("aeTns") == std::string::npos);
    }));
}

TEST(PublishedTokenizer, DebertaPutsOffsetsOnTheCharactersAsTyped) {
    const auto folder =
        cachedSnapshot({"cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24"});
    if (!folder) {
        GTEST_SKIP() << "cross-encoder/nli-deberta-v3-xsmall is not in the Hugging Face cache";
    }
    const auto tokenizer = loadTokenizer(*folder);
    EXPECT_THAT(spansOf(*tokenizer, "Really！…"), ElementsAre("Really", "！", "…", "…", "…"));
    EXPECT_THAT(spansOf(*tokenizer, "😀 ﬁne 日本"), ElementsAre("😀", " ﬁne", " ", "日本"));
    EXPECT_EQ(idsOf(*tokenizer, "Plzeň"), idsOf(*tokenizer, "Plzen\u030c"));
}

}  // namespace
}  // namespace li4::test
