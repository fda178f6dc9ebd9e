#include <rapidcheck.h>

#include "core/library/model_changes.h"
#include "core/library/model_listing.h"
#include "core/library/model_name.h"
#include "core/library/model_transfer.h"
#include "tests/library/fixture.h"

namespace li4::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using Library = LibraryFixture;

TEST_F(Library, ANameMeansAWorkspaceModelThenAFolderThenAHubModel) {
    const std::string name = "nli-deberta-v3-xsmall";
    EXPECT_EQ(library_.locate(name, {}).hub, findRecommended(name)->hub);

    const fs::path before = fs::current_path();
    fs::current_path(files_.path());
    fs::rename(variant("roberta"), name);
    EXPECT_EQ(library_.locate(name, {}).folder, fs::canonical(name));
    importModel(library_, {tinyModel("bert"), name}, {});
    EXPECT_EQ(library_.locate(name, {}).folder, library_.folderOf(name));
    importModel(library_, {name, "of the folder"}, {});
    fs::current_path(before);

    EXPECT_EQ(answers("of the folder"), answers(tinyModel("roberta")));
    EXPECT_EQ(library_.locate(quickCheckpoint, {}).hub, findRecommended(name)->hub);
    EXPECT_THAT([&] { library_.locate("absent", {}); }, failsWith("There is no model \"absent\""));
    EXPECT_THAT([&] { library_.locate("../absent", {}); }, failsWith("There is no model"));
    EXPECT_THAT([&] { library_.locate(quickCheckpoint + "@" + std::string(40, 'a'), {}); }, failsWith("OFFLINE"));
}

TEST_F(Library, ModelsOnOneEncoderShareIt) {
    train("head", quickCheckpoint, true);
    const auto model = library_.open("head", {});
    EXPECT_EQ(library_.open("head", {}), model);
    const auto encoderOf = [&](const std::string& name) { return library_.encoder(library_.locate(name, {})); };
    EXPECT_EQ(encoderOf("head"), encoderOf(quickCheckpoint));
    EXPECT_NE(encoderOf("head"), encoderOf(tinyModel()));
    EXPECT_THAT(entriesOf(library_.folderOf("head")), ElementsAre(headWeightsName, manifestName));
}

TEST_F(Library, ASharedEncoderThatHasChangedIsRefused) {
    train("head", quickCheckpoint, true);
    fs::copy(tinyModel("roberta") / "model.safetensors", library_.locate(quickCheckpoint, {}).folder,
             fs::copy_options::overwrite_existing);
    EXPECT_THAT([&] { answers("head"); }, failsWith("not those that head was trained on"));
}

TEST_F(Library, AModelThatTakesAnothersNameIsLoadedAnew) {
    importModel(library_, {tinyModel("deberta"), "a"}, {});
    importModel(library_, {tinyModel("roberta"), "b"}, {});
    fs::last_write_time(library_.folderOf("b"), fs::last_write_time(library_.folderOf("a")));
    const auto held = library_.open("a", {});
    renameModel(library_, "a", "c");
    renameModel(library_, "b", "a");
    EXPECT_EQ(answers("a"), answers(tinyModel("roberta")));
}

TEST_F(Library, AwkwardNamesAreOnlyNames) {
    const auto expected = answers(tinyModel());
    for (const std::string name : {"../x", "<b>x</b>", "'; --", ".", "..", "%2F", "/x", "日本 😀", "a\\b", "-x"}) {
        importModel(library_, {tinyModel(), "plain"}, {});
        renameModel(library_, "plain", name);
        setDefaultModel(library_, name);
        EXPECT_THAT(library_.names(), ElementsAre(starterModelName, name));
        EXPECT_EQ(library_.defaultName(), name);
        EXPECT_EQ(answers(""), expected);
        EXPECT_TRUE(fs::equivalent(library_.folderOf(name) / "..", library_.workspace().modelsFolder()));
        deleteModel(library_, name);
        EXPECT_THAT(entriesOf(library_.workspace().modelsFolder()), testing::IsEmpty()) << name;
    }
    for (const std::string& name : std::vector<std::string>{" ", "a\nb", "\xff", std::string(81, 'x'), "starter"}) {
        EXPECT_THROW(importModel(library_, {tinyModel(), name}, {}), UsageError) << name;
    }
}

TEST(ModelName, SurvivesAsOneVisibleFolder) {
    EXPECT_TRUE(rc::check([] {
        const auto name =
            *rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::elementOf(std::string("./%2Fa"))));
        const std::string folder = folderNameOf(name);
        RC_ASSERT(folder.find('/') == std::string::npos && !folder.starts_with('.'));
        RC_ASSERT(nameOfFolder(folder) == name);
    }));
}

TEST_F(Library, ListsItsOwnModelsThenThePublicOnes) {
    importModel(library_, {quickCheckpoint, "copy"}, {});
    train("head", "copy", true);
    files_.write("workspace/models/wrecked/config.json", "{");
    const auto cache = [&](const std::string& folder, const fs::path& model) {
        fs::create_directories(files_.path() / "hub" / folder / "snapshots");
        fs::rename(model, files_.path() / "hub" / folder / "snapshots" / std::string(40, 'a'));
    };
    cache("models--some--numbered", variant("deberta", numberedClasses));
    cache("models--some--decoder", variant("bert", R"({"model_type": "gpt2"})"));

    std::vector<std::string> lines;
    for (const ModelDetails& model : listModels(library_)) {
        lines.push_back(model.name + "|" + model.kindText() + "|" + model.statusText() + "|" + model.card.licence);
    }
    ASSERT_EQ(lines.size(), 4 + recommendedModels().size() + 1);
    EXPECT_THAT(std::vector(lines.begin(), lines.begin() + 6),
                ElementsAre("starter|LI4, k = 3|Not set up|MIT", "copy|NLI checkpoint|Installed|Apache-2.0",
                            "head|LI4, k = 3|Installed|Apache-2.0", "wrecked||Damaged|",
                            defaultCheckpoint + "|NLI checkpoint|Installed|MIT",
                            largeCheckpoint + "|NLI checkpoint|Not downloaded|MIT"));
    EXPECT_EQ(lines.back(), "some/numbered|Needs labels|Installed|");

    // A checkpoint's published scores say nothing of a head that was trained on it.
    EXPECT_THAT(describeModel(library_, "copy").card.scores.at(0).source, HasSubstr("Its authors"));
    EXPECT_THAT(describeModel(library_, "head").card.scores,
                ElementsAre(testing::Field(&ReportedScore::source, HasSubstr("on 12 rows"))));
    EXPECT_THAT(describeModel(library_, "wrecked").problem, HasSubstr("config.json"));
    EXPECT_THAT([&] { describeModel(library_, "some/absent"); }, failsWith("no model"));
}

}  // namespace
}  // namespace li4::test
