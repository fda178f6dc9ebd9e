#include "core/hub/hub.h"

#include <cstdlib>

#include "base/files.h"
#include "core/hub/sha256.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/server/local_server.h"

namespace li4::test {
namespace {

namespace fs = std::filesystem;
using testing::Each;
using testing::Field;

const std::string commit(40, 'a');

/// A hub that answers as huggingface.co does: small files itself, and weights by a redirect to its storage.
class Hub : public testing::Test {
protected:
    Hub() {
        for (const char* name :
             {"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "HF_HUB_OFFLINE", "HF_TOKEN", "HF_TOKEN_PATH"}) {
            unsetenv(name);
        }
        setenv("HF_HOME", home_.path().c_str(), 1);
        setenv("HF_ENDPOINT", hub_->url("/").c_str(), 1);
        publish("config.json", "{}");
        publish("vocab.txt", "[UNK]");
        publish("model.safetensors", "weights");
    }

    void answer(const std::string& file, const LocalServer::Reply& reply) {
        hub_->serve("/owner/model/resolve/" + commit + "/" + file, reply);
        hub_->serve("/owner/model/resolve/main/" + file, reply);
    }

    void publish(const std::string& file, const std::string& content) {
        if (file.ends_with(".safetensors")) {
            const std::string url = storage_.serve("/" + file, {.body = content, .headers = {{"ETag", "\"other\""}}});
            answer(file,
                   {.status = 302, .headers = {{"Location", url}, {"X-Linked-Etag", '"' + sha256(content) + '"'}}});
        } else {
            const std::string tag = "W/\"" + gitBlobId(home_.write("scratch", content)) + '"';
            answer(file, {.body = content, .headers = {{"ETag", tag}, {"X-Repo-Commit", commit}}});
        }
    }

    void publishShards(const std::string& second) {
        answer("model.safetensors", {.status = 404});
        publish("model.safetensors.index.json", R"({"weight_map": {"a": "1.safetensors", "b": ")" + second + "\"}}");
        publish("1.safetensors", "one");
    }

    fs::path fetch() const { return fetchSnapshot(model_, {}); }

    void expectRefusal(const std::string& reason) const {
        EXPECT_THAT([&] { fetch(); }, failsWith(reason));
    }

    TempFolder home_;
    std::optional<LocalServer> hub_{std::in_place};
    LocalServer storage_;
    HubModel model_{"owner/model"};
    fs::path cache_ = home_.path() / "hub/models--owner--model";
    fs::path snapshot_ = cache_ / "snapshots" / commit;
};

TEST_F(Hub, FillsTheSharedCacheAndThenNeedsNoNetwork) {
    EXPECT_FALSE(cachedSnapshot(model_));
    EXPECT_EQ(fetch(), snapshot_);
    EXPECT_EQ(fs::read_symlink(snapshot_ / "model.safetensors"), "../../blobs/" + sha256("weights"));
    EXPECT_EQ(fs::read_symlink(snapshot_ / "config.json"), "../../blobs/9e26dfeeb6e641a33dae4961196235bdb965b21b");
    EXPECT_EQ(readFile(snapshot_ / "model.safetensors"), "weights");
    EXPECT_EQ(readFile(cache_ / "refs/main"), commit);
    const std::size_t requests = hub_->requests().size();
    EXPECT_EQ(fetch(), snapshot_);
    EXPECT_EQ(hub_->requests().size(), requests);
}

TEST_F(Hub, AsksForMainOnceAndThenForItsCommit) {
    fetch();
    const auto requests = hub_->requests();
    EXPECT_THAT(std::vector(requests.begin() + 1, requests.end()),
                Each(Field(&LocalServer::Request::path, testing::HasSubstr(commit))));
}

TEST_F(Hub, APinnedModelLeavesMainAloneAndOpensByNameWithoutANetwork) {
    fetchSnapshot({model_.name, commit}, {});
    EXPECT_FALSE(fs::exists(cache_ / "refs/main"));
    setenv("HF_HUB_OFFLINE", "1", 1);
    EXPECT_EQ(fetch(), snapshot_);
    model_.revision = std::string(40, 'b');
    expectRefusal("HF_HUB_OFFLINE");
}

TEST_F(Hub, CompletesASnapshotThatLacksItsTokenizerOptions) {
    publish("tokenizer_config.json", R"({"do_lower_case": false})");
    for (const char* file : {"config.json", "vocab.txt", "model.safetensors"}) {
        home_.write(snapshot_ / file, "from Python");
    }
    home_.write(cache_ / "refs/main", commit);
    EXPECT_FALSE(cachedSnapshot(model_));
    EXPECT_TRUE(fs::exists(fetch() / "tokenizer_config.json"));
    EXPECT_THAT(storage_.requests(), testing::IsEmpty());
}

TEST_F(Hub, TrustsPythonsListOfFilesForWhatAModelLacks) {
    fetch();
    fs::remove_all(cache_ / ".no_exist");
    const fs::path listing = cache_ / "trees" / (commit + ".json");
    home_.write(listing, R"({"files": {"vocab.txt": {}, "tokenizer_config.json": {}}})");
    EXPECT_FALSE(cachedSnapshot(model_));
    home_.write(listing, R"({"files": {"vocab.txt": {}}})");
    EXPECT_TRUE(cachedSnapshot(model_));
}

TEST_F(Hub, ResumesWeightsThatBrokeHalfWay) {
    storage_.serve("/model.safetensors", {.body = "weights", .breakAfter = 3});
    expectRefusal("the connection broke");
    EXPECT_FALSE(cachedSnapshot({model_.name, commit}));
    publish("model.safetensors", "weights");
    EXPECT_EQ(readFile(fetch() / "model.safetensors"), "weights");
    EXPECT_EQ(storage_.requests().back().range, "bytes=3-");
}

TEST_F(Hub, VerifiesBothKindsOfChecksumAndDemandsOne) {
    answer("vocab.txt", {.body = "changed", .headers = {{"ETag", std::string(40, 'c')}}});
    expectRefusal("vocab.txt of owner/model does not match its checksum");
    answer("vocab.txt", {.body = "changed", .headers = {{"ETag", "../../elsewhere"}}});
    expectRefusal("no checksum for vocab.txt");
    publish("vocab.txt", "[UNK]");
    storage_.serve("/model.safetensors", {"changed"});
    expectRefusal("model.safetensors of owner/model does not match its checksum");
}

TEST_F(Hub, FetchesEveryShardOfTheIndex) {
    publishShards("2.safetensors");
    expectRefusal("lacks 2.safetensors");
    EXPECT_FALSE(cachedSnapshot({model_.name, commit}));
    publish("2.safetensors", "two");
    EXPECT_EQ(readFile(fetch() / "2.safetensors"), "two");
}

TEST_F(Hub, RefusesAShardThatLeavesTheFolder) {
    for (const char* name : {"../2.safetensors", "a/../../2.safetensors", "/2.safetensors", "pytorch_model.bin"}) {
        fs::remove_all(cache_);
        publishShards(name);
        expectRefusal("not a safetensors file in the model's own folder");
    }
    EXPECT_THAT(storage_.requests(), testing::IsEmpty());
}

TEST_F(Hub, SaysHowToConvertPickledWeights) {
    answer("model.safetensors", {.status = 404});
    publish("pytorch_model.bin", "pickle");
    expectRefusal("save_pretrained");
    EXPECT_THAT(hub_->requests(), Each(Field(&LocalServer::Request::method, "HEAD")));
}

TEST_F(Hub, RefusesABadNameOrRevisionBeforeAnyRequest) {
    for (const char* name : {"", "a/b/c", "../b", "/b", "a/", "a b", "a--b", "a/b?c", "a/-b", "a/b.", "a/b.git"}) {
        model_.name = name;
        expectRefusal("not the name of a model");
    }
    model_ = {"owner/model", "../main"};
    expectRefusal("not a commit");
    EXPECT_THAT(hub_->requests(), testing::IsEmpty());
}

TEST_F(Hub, SaysWhyAModelCannotBeHad) {
    answer("vocab.txt", {.status = 404});
    expectRefusal("has no tokenizer");
    EXPECT_THAT(storage_.requests(), testing::IsEmpty());
    answer("config.json", {.status = 404});
    expectRefusal("no model owner/model");
    answer("config.json", {.status = 401});
    expectRefusal("HF_TOKEN");
    hub_.reset();
    expectRefusal("there is no connection to 127.0.0.1");
}

TEST_F(Hub, MakesNoRequestWhenOffline) {
    setenv("HF_HUB_OFFLINE", "True", 1);
    expectRefusal("HF_HUB_OFFLINE");
    EXPECT_THAT(hub_->requests(), testing::IsEmpty());
}

TEST_F(Hub, SendsTheTokenToTheHubAndNotToItsStorage) {
    home_.write("token", "stored\n");
    fetch();
    EXPECT_THAT(hub_->requests(), Each(Field(&LocalServer::Request::authorization, "Bearer stored")));
    setenv("HF_TOKEN", "chosen", 1);
    setenv("HF_HUB_CACHE", (home_.path() / "other").c_str(), 1);
    EXPECT_EQ(fetch(), home_.path() / "other/models--owner--model/snapshots" / commit);
    EXPECT_EQ(hub_->requests().back().authorization, "Bearer chosen");
    const auto anonymous = Field(&LocalServer::Request::authorization, "");
    EXPECT_THAT(storage_.requests(), testing::ElementsAre(anonymous, anonymous));
}

}  // namespace
}  // namespace li4::test
