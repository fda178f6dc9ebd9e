#include "core/hub/download.h"

#include <future>
#include <thread>

#include "base/files.h"
#include "core/hub/sha256.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/server/local_server.h"

namespace li4::test {
namespace {

namespace fs = std::filesystem;

TEST(Checksums, MatchSha256sumAndGit) {
    const TempFolder folder;
    const fs::path file = folder.write("a", "abc");
    const std::string expected = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    EXPECT_EQ(sha256OfFile(file), expected);
    Hasher hasher;
    EXPECT_EQ(hasher.add("a").hex(), sha256("a"));
    EXPECT_EQ(hasher.add("bc").hex(), expected);
    EXPECT_EQ(gitBlobId(file), "f2ba8f84ab5c1bce84a7b441cb1959cfc7093b7f");
    EXPECT_THAT([&] { sha256OfFile(folder.path() / "absent"); }, failsWith("No such file"));
}

std::string numbersFrom(int first) {
    std::string text;
    while (text.size() < 300'000) {
        text += std::to_string(first++) + ' ';
    }
    return text;
}

class Downloading : public testing::Test {
protected:
    void run(const Task& task = {}) const { download(request_, task); }

    void breakHalfWay(LocalServer::Reply reply) {
        reply.breakAfter = 100'000;
        server_.serve("/file", reply);
        EXPECT_THAT([&] { run(); }, failsWith("the connection broke"));
        EXPECT_FALSE(fs::exists(request_.target));
    }

    /// Serves `reply`, expects its body to arrive, and returns the range that was last asked for.
    std::string finish(const LocalServer::Reply& reply) {
        server_.serve("/file", reply);
        run();
        EXPECT_TRUE(readFile(request_.target) == reply.body);
        EXPECT_FALSE(fs::exists(partial_));
        return server_.requests().back().range;
    }

    TempFolder folder_;
    LocalServer server_;
    std::string body_ = numbersFrom(0);
    Download request_{server_.serve("/file", {body_}), folder_.path() / "new/file", sha256(body_), "the file"};
    fs::path partial_ = folder_.path() / "new/file.incomplete";
};

TEST_F(Downloading, ReportsBytesAndKeepsAVerifiedFile) {
    Progress last;
    run({{}, [&](const Progress& progress) { last = progress.total > 0 ? progress : last; }});
    EXPECT_EQ(last.done, body_.size());
    EXPECT_EQ(last.total, body_.size());
    run();
    EXPECT_EQ(server_.requests().size(), 1);
    writeFile(request_.target, "damaged");
    finish({body_});
}

TEST_F(Downloading, ResumesWhereItBroke) {
    breakHalfWay({body_});
    EXPECT_EQ(finish({body_}), "bytes=100000-");
}

TEST_F(Downloading, StartsAgainIfTheServerIgnoresRanges) {
    breakHalfWay({body_});
    finish({.body = body_, .honoursRanges = false});
    EXPECT_EQ(server_.requests().size(), 2);
}

TEST_F(Downloading, StartsAgainIfTheEarlierBytesAreWrongOrTooMany) {
    for (const std::string& earlier : {std::string("wrong"), body_ + "more"}) {
        fs::remove(request_.target);
        folder_.write(partial_, earlier);
        EXPECT_EQ(finish({body_}), "");
    }
}

TEST_F(Downloading, TakesAPartialFileThatIsWhole) {
    folder_.write(partial_, body_);
    finish({body_});
    EXPECT_EQ(server_.requests().size(), 1);
}

TEST_F(Downloading, WithoutAChecksumResumesOnlyTheSameVersion) {
    request_.sha256.clear();
    const LocalServer::Reply first{.body = body_, .headers = {{"ETag", "\"1\""}}};
    breakHalfWay(first);
    EXPECT_EQ(finish(first), "bytes=100000-");
    fs::remove(request_.target);
    breakHalfWay(first);
    finish({.body = numbersFrom(7), .headers = {{"ETag", "\"2\""}}});
    fs::remove(request_.target);
    breakHalfWay({body_});
    EXPECT_EQ(finish({numbersFrom(7)}), "");
}

TEST_F(Downloading, DiscardsAFileWithTheWrongChecksum) {
    server_.serve("/file", {numbersFrom(1)});
    EXPECT_THAT([&] { run(); }, failsWith("the file does not match its checksum"));
    EXPECT_FALSE(fs::exists(request_.target));
    EXPECT_FALSE(fs::exists(partial_));
}

TEST_F(Downloading, CanBeCancelledWhileTheServerIsSilent) {
    server_.serve("/file", {.body = body_, .stallAfter = 1000});
    std::stop_source stop;
    std::jthread canceller;
    const Task task(stop.get_token(), [&](const Progress& progress) {
        if (progress.done == 1000) {
            canceller = std::jthread([&] {
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
                stop.request_stop();
            });
        }
    });
    EXPECT_THROW(run(task), Cancelled);
    EXPECT_EQ(finish({body_}), "bytes=1000-");
}

TEST_F(Downloading, TwoAtOnceTakeTurnsAndFetchOnce) {
    std::promise<void> waiting;
    std::once_flag announced;
    const Task second({}, [&](const Progress& progress) {
        if (progress.stage.starts_with("Waiting")) {
            std::call_once(announced, [&] { waiting.set_value(); });
        }
    });
    std::future<void> other;
    run({{}, [&](const Progress& progress) {
             if (progress.done > 0 && !other.valid()) {
                 other = std::async(std::launch::async, [&] { run(second); });
                 EXPECT_EQ(waiting.get_future().wait_for(std::chrono::seconds(20)), std::future_status::ready);
             }
         }});
    other.get();
    EXPECT_EQ(server_.requests().size(), 1);
}

TEST_F(Downloading, SaysThatTheDiskIsFull) {
    fs::create_directories(partial_.parent_path());
    fs::create_symlink("/dev/full", partial_);
    EXPECT_THAT([&] { run(); }, failsWith("No space left on device"));
    EXPECT_FALSE(fs::exists(request_.target));
}

TEST_F(Downloading, NamesTheStatusOfAnErrorPageAndSavesNoneOfIt) {
    server_.serve("/file", {.body = "busy", .status = 503});
    EXPECT_THAT([&] { run(); }, failsWith("HTTP status 503"));
    EXPECT_FALSE(fs::exists(partial_));
}

TEST_F(Downloading, SendsTheTokenToItsOwnHostAndPortOnly) {
    LocalServer storage;
    const auto redirect = [](const std::string& url) {
        return LocalServer::Reply{.body = "moved", .status = 302, .headers = {{"Location", url}}};
    };
    const std::string byOtherName = server_.serve("/other-name", redirect(storage.serve("/file", {body_})));
    server_.serve("/file", redirect("/same-host"));
    server_.serve("/same-host", redirect("http://localhost" + byOtherName.substr(byOtherName.rfind(':'))));
    request_.token = "secret";
    run();
    using testing::ElementsAre;
    const auto with = [](const char* value) { return testing::Field(&LocalServer::Request::authorization, value); };
    EXPECT_THAT(server_.requests(), ElementsAre(with("Bearer secret"), with("Bearer secret"), with("")));
    EXPECT_THAT(storage.requests(), ElementsAre(with("")));
    EXPECT_TRUE(readFile(request_.target) == body_);
}

TEST_F(Downloading, RefusesARedirectLoopAndARedirectToAFile) {
    server_.serve("/file", {.status = 302, .headers = {{"Location", "/file"}}});
    EXPECT_THAT([&] { run(); }, failsWith("redirects too many times"));
    const std::string local = "file://" + folder_.write("local", body_).string();
    server_.serve("/file", {.status = 302, .headers = {{"Location", local}}});
    EXPECT_THAT([&] { run(); }, failsWith("not an http or https address"));
}

}  // namespace
}  // namespace li4::test
