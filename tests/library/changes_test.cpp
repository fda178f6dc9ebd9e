#include "core/library/model_changes.h"
#include "core/library/model_listing.h"
#include "core/library/model_transfer.h"
#include "core/train/trainings.h"
#include "tests/library/fixture.h"

namespace li4::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Changes : public LibraryFixture {
protected:
    Changes() {
        importModel(library_, {tinyModel("deberta"), "a"}, {});
        importModel(library_, {tinyModel("roberta"), "b"}, {});
    }
};

TEST_F(Changes, RenamingOverwritesNothing) {
    EXPECT_THAT([&] { renameModel(library_, "a", "b"); }, failsWith("already"));
    EXPECT_THAT([&] { renameModel(library_, "a", starterModelName); }, failsWith("already"));
    EXPECT_THAT([&] { renameModel(library_, starterModelName, "c"); }, failsWith("keeps its name"));
    EXPECT_THAT([&] { renameModel(library_, "absent", "c"); }, failsWith("no model named"));
    renameModel(library_, "a", "a");
    EXPECT_EQ(answers("a"), answers(tinyModel("deberta")));
    EXPECT_EQ(answers("b"), answers(tinyModel("roberta")));
}

TEST_F(Changes, TheDefaultFollowsARenameAndEndsWithItsModel) {
    setDefaultModel(library_, "a");
    renameModel(library_, "a", "c");
    renameModel(library_, "b", "a");
    EXPECT_EQ(library_.defaultName(), "c");
    EXPECT_THAT(deletionNotice(library_, "c"), HasSubstr("The starter becomes the default"));
    deleteModel(library_, "c");
    renameModel(library_, "a", "c");
    EXPECT_EQ(library_.defaultName(), starterModelName);
}

TEST_F(Changes, OnlyAWorkspaceModelThatGivesVerdictsIsTheDefault) {
    importModel(library_, {tinyModel("xlm-roberta"), "plain"}, {});
    setDefaultModel(library_, "b");
    EXPECT_THAT([&] { setDefaultModel(library_, "plain"); }, failsWith("gives no verdicts"));
    EXPECT_THAT([&] { setDefaultModel(library_, quickCheckpoint); }, failsWith("Import"));
    EXPECT_EQ(library_.defaultName(), "b");
}

TEST_F(Changes, AnUnfinishedTrainingKeepsItsEncoderAndItsName) {
    train("coming", "a", true, false);
    train("by path", library_.folderOf("b"), true, false);
    EXPECT_THAT([&] { deleteModel(library_, "a"); }, failsWith("\"coming\" has not finished"));
    EXPECT_THAT([&] { renameModel(library_, "a", "c"); }, failsWith("as its encoder"));
    EXPECT_THAT([&] { deleteModel(library_, "b"); }, failsWith("\"by path\" has not finished"));
    deleteTraining(library_.workspace(), "by path");
    EXPECT_THAT([&] { renameModel(library_, "b", "coming"); }, failsWith("will save its model"));
    EXPECT_THAT([&] { importModel(library_, {tinyModel(), "coming"}, {}); }, failsWith("will save its model"));
    EXPECT_THAT([&] { makeLi4Model(library_, "b", "coming", {}); }, failsWith("will save its model"));

    execute(library_, bookAgain(library_.workspace(), "coming"), {});
    const auto before = answers("coming");
    deleteModel(library_, "a");
    EXPECT_EQ(answers("coming"), before);
    EXPECT_THAT(entriesOf(library_.workspace().modelsFolder()), ElementsAre("b", "coming"));
}

TEST_F(Changes, DeletingALinkedFolderLeavesWhatItPointsTo) {
    const fs::path folder = variant("bert");
    fs::create_directory_symlink(folder, library_.folderOf("link"));
    deleteModel(library_, "link");
    EXPECT_FALSE(library_.has("link"));
    EXPECT_EQ(entriesOf(folder), entriesOf(tinyModel("bert")));
}

TEST_F(Changes, TheCacheIsTouchedOnlyWhenItIsNamed) {
    train("head", quickCheckpoint, true);
    train("other", quickCheckpoint, true);
    importModel(library_, {quickCheckpoint, "copy"}, {});
    deleteModel(library_, "other");
    EXPECT_THAT([&] { deleteModel(library_, quickCheckpoint); }, failsWith("no model named"));
    EXPECT_TRUE(describeModel(library_, quickCheckpoint).installed);

    EXPECT_THAT(cacheDeletionNotice(library_, quickCheckpoint),
                AllOf(HasSubstr("Other programs"), HasSubstr("again: \"head\".")));
    EXPECT_THAT(cacheDeletionNotice(library_, defaultCheckpoint), HasSubstr("No model of this workspace"));
    for (const std::string& encoder : {quickCheckpoint, std::string("head")}) {
        train("coming", encoder, true, false);
        EXPECT_THAT([&] { deleteFromCache(library_, quickCheckpoint); }, failsWith("has not finished"));
        deleteTraining(library_.workspace(), "coming");
    }
    for (const char* name : {"", "..", "a/../..", "some/absent"}) {
        EXPECT_THAT([&] { deleteFromCache(library_, name); }, failsWith("has no model"));
    }

    deleteFromCache(library_, quickCheckpoint);
    EXPECT_THAT(entriesOf(files_.path() / "hub"), ElementsAre(HasSubstr("MoritzLaurer")));
    EXPECT_EQ(describeModel(library_, "head").statusText(), "Not downloaded");
    EXPECT_EQ(answers("copy"), answers(tinyModel()));
}

}  // namespace
}  // namespace li4::test
