#include <csignal>
#include <thread>

#include "tests/cli/command_line.h"

namespace li4::test {
namespace {

using testing::HasSubstr;

class Interruption : public CommandLine {
protected:
    [[nodiscard]] Words training(const std::string& name) const {
        return {"train", "--train",  rows_, "--encoder",    tinyModel(), "--name",
                name,    "--epochs", "4",   "--batch-size", "2"};
    }

    /// Stops the process while the run is under way, once its curve has grown.
    Outcome stopMidway(const Words& words, const std::string& name, int signal, long largestFile = 0) const {
        const auto points = [&] { return store.find(name) ? store.curve(store.get(name).runs[0]).size() : 0; };
        const std::size_t before = points();
        Process process(inWorkspace(words), largestFile);
        for (int waited = 0; waited < 30'000 && points() <= before; ++waited) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        process.signal(signal);
        return process.wait();
    }

    void expectToResumeAsUnbroken(const std::string& name) const {
        EXPECT_EQ(jsonOf({"runs"}).at(0)["state"], "interrupted");
        // Both at once, which also shows that two processes can train in one workspace.
        Process unbroken(inWorkspace(training("unbroken")));
        EXPECT_EQ(jsonOf({"resume", name}).at(0)["state"], "finished");
        ASSERT_EQ(unbroken.wait().status, 0);
        EXPECT_TRUE(weightsOf(name) == weightsOf("unbroken"));
        EXPECT_EQ(store.curve(store.get(name).runs[0]).size(), store.curve(store.get("unbroken").runs[0]).size());
    }

private:
    std::string rows_ = writeRows("train", 90);
};

TEST_F(Interruption, CtrlCSavesAndALaterKillLosesNothingOfThat) {
    const Outcome interrupted = stopMidway(training("run"), "run", SIGINT);
    EXPECT_EQ(interrupted.status, 1);
    EXPECT_THAT(interrupted.errors, HasSubstr("li4 resume"));
    EXPECT_TRUE(std::filesystem::exists(store.folderOf(store.get("run")) / "run-1.safetensors"));
    EXPECT_EQ(stopMidway({"resume", "run"}, "run", SIGKILL).status, 128 + SIGKILL);
    expectToResumeAsUnbroken("run");
}

TEST_F(Interruption, AFullDiskLeavesARunThatResumes) {
    // There is room for the database, and none for the checkpoint.
    const Outcome outcome = stopMidway(training("run"), "run", SIGINT, 1'000'000);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("can be resumed"), HasSubstr("Cannot write")));
    EXPECT_FALSE(library.has("run"));
    expectToResumeAsUnbroken("run");
}

TEST_F(Interruption, AnotherProcessSeesARunAndCannotTakeIt) {
    const Booking booking = bookIn(library, planOf("ours"));
    EXPECT_EQ(jsonOf({"runs"}).at(0)["state"], "queued");
    expectFailure({"resume", "ours"}, 1, "is running or queued");
    expectFailure({"runs", "delete", "ours"}, 1, "is running or queued");
    expectFailure(training("ours"), 2, "already");
}

}  // namespace
}  // namespace li4::test
