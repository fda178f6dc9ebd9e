#include "datasets/limits.h"
#include "tests/datasets/reading.h"

namespace li4::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using Formats = Reading;

const std::vector<Example> twoRows{
    {.id = "1", .claim = "Tea, hot, helps.", .passages = {{"It \"did\" not;\nsee below."}}, .label = Label::Refuted},
    {.id = "2", .claim = "Café is 咖啡.", .label = Label::Neutral}};
const std::string csvRows =
    "\"Tea, hot, helps.\",\"It \"\"did\"\" not;\nsee below.\",Refutes\nCafé is 咖啡.,,Neutral\n";
const std::string csv = "claim,evidence,label\n" + csvRows;
const std::string first =
    R"({"claim": "Tea, hot, helps.", "evidence": "It \"did\" not;\nsee below.", "label": "Refutes"})";
const std::string second = R"({"Label": "neutral", "claim": "Caf\u00e9 is 咖啡.", "evidence": null})";

std::string inlineRow(const std::vector<std::string>& texts) {
    std::string xml;
    for (const std::string& text : texts) {
        xml += "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
    }
    return "<row>" + xml + "</row>";
}

std::string sheetOf(const std::string& claim) {
    return "<sheetData>" + inlineRow({"claim"}) + inlineRow({claim}) + "</sheetData>";
}

TEST_F(Formats, ResavedFormsGiveTheSameRows) {
    const std::string sheet = "<sheetData>" + inlineRow({"Checks"}) + "<row/>" +
                              inlineRow({"Claim", "Evidence", "Label"}) +
                              inlineRow({"Tea, hot, helps.", "It \"did\" not;_x000A_see below.", "Refutes"}) +
                              inlineRow({"Café is 咖啡.", "", "Neutral"}) + "</sheetData>";
    const Members forms{
        {"plain.csv", csv},
        {"marked.CSV",
         "\xEF\xBB\xBF"
         "claim,evidence,label\r\n\"Tea, hot, helps.\",\"It \"\"did\"\" not;\nsee below.\",Refutes\r\n"
         "Café is 咖啡.,,Neutral\r\n"},
        {"semicolons.csv",
         "label;Evidence;Claim\nRefutes;\"It \"\"did\"\" not;\nsee below.\";Tea, hot, helps.\nNeutral;;Café is 咖啡."},
        {"title.csv", "Checks of March, second try\n\n" + csv + ",,\n  \n"},
        {"details.csv", "sep=,\nLanguage,English\n Statement , Context ,Gold Label,\n" + csvRows},
        {"mac.tsv",
         "hypothesis\tpremise\tverdict\rTea, hot, helps.\t\"It \"\"did\"\" not;\nsee below.\"\tRefutes\rCafé is "
         "咖啡.\t\tNeutral\r"},
        {"lines.jsonl", "\xEF\xBB\xBF" + first + "\r\n\n" + second},
        {"array.json", " [\n" + first + ",\n" + second + "\n]\n"},
        {"array.jsonl", "[" + first + "," + second + "]"},
        {"indented.json", "{\n" + first.substr(1) + "\n{\n" + second.substr(1)},
        {"json.txt", first + "\n" + second},
        {"book.xlsx", workbook({{"Sheet1", sheet}})},
        {"rows.csv.gz", pack(Packing::Gz, {{"rows.csv", csv}})},
        {"rows.zip", pack(Packing::Zip, {{"README.md", "# Rows"}, {"__MACOSX/._a.csv", "\1"}, {"../a.csv", csv}})},
        {"rows.tar", pack(Packing::Tar, {{"a.csv.gz", pack(Packing::Gz, {{"a.csv", csv}})}})},
        {"rows.tar.gz", pack(Packing::TarGz, {{"a.xlsx", workbook({{"Sheet1", sheet}})}})},
    };
    for (const auto& [name, content] : forms) {
        EXPECT_EQ(read(name, content), twoRows) << name;
    }
}

TEST_F(Formats, AQuotedWindowsLineBreakIsKept) {
    EXPECT_EQ(read("a.csv", "claim,evidence\r\nA,\"one\r\ntwo\"\r\n")[0].evidence(), "one\r\ntwo");
}

TEST_F(Formats, UnicodeLineSeparatorsEndNoRow) {
    const std::string evidence = "one\u2028two\xC2\x85three";
    EXPECT_THAT(each(read("a.csv", "claim,evidence\nA," + evidence + "\n"), &Example::evidence), ElementsAre(evidence));
    EXPECT_THAT(each(read("a.jsonl", R"({"claim": "A", "evidence": ")" + evidence + "\"}"), &Example::evidence),
                ElementsAre(evidence));
}

TEST_F(Formats, AQuoteThatNeverClosesIsReportedAndSwallowsNothing) {
    const std::string content = "claim,evidence\n\"two\nlines\",a\n\"open,b\nplain,c\n\"quoted, too\",d\nlast,\"open";
    EXPECT_THAT(reading("a.csv", content), failsWith("a.csv, lines 4, 7: a quote never closes"));
    options.skipBadRows = true;
    EXPECT_THAT(each(read("a.csv", content), &Example::claim), ElementsAre("two\nlines", "plain", "quoted, too"));
    EXPECT_THAT(report.warnings(), ElementsAre(HasSubstr("Skipped a.csv, lines 4, 7")));
}

TEST_F(Formats, StrayQuotesAreText) {
    EXPECT_EQ(read("a.csv", "claim,evidence\nA 5\" disk,\"x, y\"\n")[0].claim, "A 5\" disk");
    EXPECT_THAT(each(read("a.tsv", "claim\tevidence\n\"No,\" he said\tx\n\"Half\ty\nWhole\tz\n"), &Example::claim),
                ElementsAre("\"No,\" he said", "\"Half", "Whole"));
}

TEST_F(Formats, RowsOfTheWrongWidthAreReported) {
    EXPECT_THAT(reading("a.csv", "claim,evidence\nA,b\nA, and b,c\n"),
                failsWith("line 3: it has 3 values for 2 columns"));
    EXPECT_THAT(reading("a.csv", "claim,evidence\nA,b\nCut sho"), failsWith("line 3: it has 1 value for 2 columns"));
}

TEST_F(Formats, BytesThatAreNotTextAreReportedByLine) {
    const std::string latin = "claim\nTea\nCaf\xE9\n";
    EXPECT_THAT(reading("a.csv", latin), failsWith("line 3: it holds bytes that are not UTF-8"));
    EXPECT_THAT(reading("a.csv", "claim\nA\0B\n"s), failsWith("line 2: it holds bytes"));
    EXPECT_THAT(reading("a.jsonl", first + "\n{\"claim\": \"\xE9 \"}"), failsWith("line 2: it holds bytes"));
    EXPECT_THAT(reading("a.json", "[\n" + first + ",\n{\"claim\": \"\xE9 \"}]"), failsWith("line 3: it holds bytes"));
    EXPECT_THAT(reading("a.xls", "\xD0\xCF\x11\xE0\xA1\xB1"), failsWith("Data files are CSV"));
    options.encoding = "windows-1252";
    EXPECT_EQ(read("a.csv", latin)[1].claim, "Café");
}

TEST_F(Formats, AByteOrderMarkNamesTheEncoding) {
    const std::u16string text = u"\uFEFFclaim\tevidence\r\n口罩 😷\tB\r\n";
    EXPECT_EQ(read("a.txt", {reinterpret_cast<const char*>(text.data()), 2 * text.size()})[0].claim, "口罩 😷");
}

TEST_F(Formats, BrokenJsonIsReportedByLine) {
    EXPECT_THAT(reading("a.jsonl", first + "\n{\"claim\": \n" + second), failsWith("line 2: it is not valid JSON"));
    EXPECT_THAT(reading("a.jsonl", first + "\n42"), failsWith("line 2: it is not a JSON object"));
    EXPECT_THAT(reading("a.json", "[" + first + ",\n"), failsWith("the array never closes"));
}

TEST_F(Formats, CellsOfAWorkbookReadAsTheyShow) {
    const std::string sheet = "<sheetData>" + inlineRow({"claim", "evidence", "day", "score", "sure"}) +
                              "<row r='3'><c r='A3' t='s'><v>0</v></c><c r='B3' t='str'><f>X1</f><v>Shared</v></c><c "
                              "r='C3' s='1'><v>43921</v></c>"
                              "<c r='D3'><v>0.10000000000000001</v></c><c r='E3' t='b'><v>1</v></c></row>"
                              "<row r='4'><c r='A4'><v>7</v></c><c r='E4' t='b'><v>0</v></c></row></sheetData>"
                              "<mergeCells><mergeCell ref='B3:B4'/></mergeCells>";
    const std::vector<Example> rows = read(
        "a.xlsx", workbook({{"One", sheet}},
                           {{"xl/sharedStrings.xml",
                             "<sst><si><r><t>口</t></r><r><t>罩</t></r><rPh><t>マスク</t></rPh></si></sst>"},
                            {"xl/styles.xml", "<s><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></s>"}}));
    EXPECT_THAT(each(rows, &Example::claim), ElementsAre("口罩", "7"));
    EXPECT_THAT(each(rows, &Example::evidence), ElementsAre("Shared", "Shared"));
    EXPECT_EQ(rows[0].columns, (Members{{"day", "2020-03-31"}, {"score", "0.1"}, {"sure", "TRUE"}}));
    EXPECT_EQ(rows[1].columns, (Members{{"day", ""}, {"score", ""}, {"sure", "FALSE"}}));
}

TEST_F(Formats, SheetsWithClaimsAreReadAndTheOthersNamed) {
    const std::string book =
        workbook({{"Notes", "<sheetData>" + inlineRow({"Read me"}) + inlineRow({"first"}) + "</sheetData>"},
                  {"Train", sheetOf("A")},
                  {"Hidden", sheetOf("B")},
                  {"Validation", sheetOf("C")}});
    const std::vector<Example> rows = read("a.xlsx", book);
    EXPECT_THAT(each(rows, &Example::claim), ElementsAre("A", "C"));
    EXPECT_THAT(each(rows, &Example::split), ElementsAre("train", "dev"));
    EXPECT_THAT(report.notes, ElementsAre(HasSubstr("Notes is left out"), HasSubstr("Hidden is left out")));
    options.part = "Hidden";
    EXPECT_THAT(each(read("a.xlsx", book), &Example::claim), ElementsAre("B"));
    options.part = "Other";
    EXPECT_THAT(reading("a.xlsx", book), failsWith("Notes, Train, Hidden, Validation"));
}

TEST_F(Formats, MissingEmptyAndDamagedFilesAreNamed) {
    EXPECT_THAT([&] { read(folder.path() / "none.csv"); }, failsWith("none.csv: No such file"));
    EXPECT_THAT(reading("a.csv", ""), failsWith("a.csv has no rows"));
    EXPECT_THAT(reading("a.csv", "claim,evidence\n"), failsWith("a.csv has no rows"));
    const std::string packed = pack(Packing::Gz, {{"a.csv", csv}});
    EXPECT_THAT(reading("a.csv.gz", packed.substr(0, packed.size() - 20)), failsWith("Cannot read a.csv.gz"));
    EXPECT_THAT(reading("a.xlsx", workbook({{"One", "<sheetData><row>"}})), failsWith("a.xlsx is damaged"));
}

TEST_F(Formats, ABrokenMemberStopsTheWholeArchive) {
    EXPECT_THAT(reading("a.zip", pack(Packing::Zip, {{"train.csv", csv}, {"dev.jsonl", first + "\n{"}})),
                failsWith("a.zip/dev.jsonl, line 2"));
}

TEST_F(Formats, InputPastALimitIsRefused) {
    const std::string longText(limits::rowBytes + 200'000, 'x');
    EXPECT_THAT(reading("a.csv", "claim\n" + longText), failsWith("line 2: the row is longer than the limit"));
    EXPECT_THAT(reading("a.json", "[{\"claim\": \"" + longText), failsWith("the row is longer than the limit"));
    EXPECT_THAT(reading("a.csv", "claim,id\nA" + std::string(5000, ',') + "B"),
                failsWith("more than the limit of 2000 columns"));
    EXPECT_THAT(reading("a.jsonl", "{\"claim\": " + std::string(100'000, '[')), failsWith("nested deeper"));
    EXPECT_EQ(read("a.csv", "claim,evidence\nA," + std::string(100'000, '[') + std::string(100'000, ']')).size(), 1);
    const auto zipped = [](const std::string& name, const std::string& content) {
        return pack(Packing::Zip, {{name, content}});
    };
    EXPECT_THAT(reading("a.zip", zipped("b.zip", zipped("c.zip", zipped("d.csv", csv)))),
                failsWith("archive in an archive"));
    EXPECT_THAT(reading("a.tar.gz", pack(Packing::TarGz, {{"a.bin", std::string(limits::expansionFloor + 1, 'x')}})),
                failsWith("unpacks to more than the limit"));
}

}  // namespace
}  // namespace li4::test
