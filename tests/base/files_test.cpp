#include "base/files.h"

#include <gtest/gtest.h>

#include "tests/support/errors.h"
#include "tests/support/files.h"

namespace li4::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, ReadBackWhatWasWritten) {
    const TempFolder folder;
    const std::string content = std::string(100'000, 'x') + std::string("\0\r\n", 3);
    writeFile(folder.path() / "file", "old");
    writeFile(folder.path() / "file", content);
    EXPECT_EQ(readFile(folder.path() / "file"), content);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const TempFolder folder;
    EXPECT_THAT([&] { readFile(folder.path() / "absent"); }, failsWith("absent: No such file"));
    EXPECT_THAT([&] { readFile(folder.path()); }, failsWith("Is a directory"));
    EXPECT_THAT([&] { writeFile(folder.path() / "no/file", "x"); }, failsWith("no/file: No such file"));
}

TEST(Files, APrivateFileStaysPrivate) {
    const TempFolder folder;
    const fs::path file = folder.write("file", "old");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    writeFile(file, "new");
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Staged, LeavesNothingUnlessPublished) {
    const TempFolder folder;
    {
        const Staged staged(folder.path() / "model");
        fs::create_directory(staged.path());
        writeFile(staged.path() / "weights", "1");
    }
    EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(Staged, NeverReplacesAFolderWithContent) {
    const TempFolder folder;
    const fs::path weights = folder.write("model/weights", "kept");
    Staged staged(folder.path() / "model");
    fs::create_directory(staged.path());
    EXPECT_THAT([&] { staged.publish(); }, failsWith("not empty"));
    EXPECT_EQ(readFile(weights), "kept");
}

TEST(FileLock, HasOneHolderAtATime) {
    const TempFolder folder;
    const FileLock second(folder.path() / "lock");
    {
        const FileLock first(folder.path() / "lock");
        EXPECT_TRUE(first.tryLock());
        EXPECT_FALSE(second.tryLock());
    }
    EXPECT_TRUE(second.tryLock());
}

}  // namespace
}  // namespace li4::test
