#include "base/files.h"
#include "tests/data/stored.h"
#include "tests/support/server/local_server.h"

namespace li4::test {
namespace {

class PublicSets : public Stored {
public:
    LocalServer server;
    /// The checksum is sha256sum's, of the body that the first test serves.
    PublicSet set{
        .name = "set",
        .files = {{"a_dev.csv", server.url("/a"), "e4ad5efd602db44158e7ea535ad4d833c419bebc48a74c6ff6f3e0673b75db21"}}};
};

TEST_F(PublicSets, ADownloadIsCheckedAndImportedWithItsSplits) {
    server.serve("/a", {.body = "claim\nA\n"});
    EXPECT_EQ(downloadPublicSet(workspace, set, "", "", task).report.rows, 1);
    EXPECT_EQ(load("set:dev").examples[0].claim, "A");
    EXPECT_TRUE(std::filesystem::is_empty(workspace.cacheFolder() / "downloads"));
}

TEST_F(PublicSets, AWrongFileIsRefusedAndNotKept) {
    server.serve("/a", {.body = "claim\nB\n"});
    EXPECT_THAT([&] { downloadPublicSet(workspace, set, "", "", task); }, failsWith("checksum"));
    set.files[0].sha256.clear();
    server.serve("/a", {.body = "<html>\nSign in</html>"});
    EXPECT_THROW(downloadPublicSet(workspace, set, "", "", task), Error);
    EXPECT_FALSE(store.find("set"));
    server.serve("/a", {.body = "claim\nC\n"});
    EXPECT_EQ(downloadPublicSet(workspace, set, "", "", task).report.rows, 1);
}

TEST_F(PublicSets, ASetWithoutAnAddressSaysWhichFileToGet) {
    EXPECT_THAT([&] { downloadPublicSet(workspace, publicSet("Climate-FEVER"), "", server.url(), task); },
                failsWith("climate-fever.jsonl"));
    EXPECT_THAT([] { publicSet("other"); }, failsWith("healthver, faviq-a"));
}

TEST_F(PublicSets, HealthVersChecksumsAreThoseOfItsFiles) {
    if (!std::filesystem::exists(publicDataFolder())) {
        GTEST_SKIP() << "The public data sets are not at " << publicDataFolder();
    }
    set = publicSet("healthver");
    std::erase_if(set.files, [](const PublicFile& file) { return file.name == "healthver_train.csv"; });
    for (const PublicFile& file : set.files) {
        server.serve("/" + file.name, {.body = readFile(publicDataFolder() / "healthver" / file.name)});
    }
    downloadPublicSet(workspace, set, "", server.url(), task);
    EXPECT_EQ(load("healthver:test").examples.size(), 1823);
}

}  // namespace
}  // namespace li4::test
