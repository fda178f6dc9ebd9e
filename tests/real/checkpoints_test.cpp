#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "core/library/catalogue.h"
#include "core/library/model.h"
#include "core/library/model_library.h"
#include "core/verify/check.h"
#include "tests/numeric/tensors.h"
#include "tests/support/files.h"

namespace li4::test {
namespace {

class RealCheckpoint : public testing::TestWithParam<int> {};

TEST_P(RealCheckpoint, GivesTransformersHiddenStatesAndProbabilities) {
    const auto expected = nlohmann::json::parse(readFile(sourceFolder() / "tests/real/expected.json")).at(GetParam());
    const Tensors states = readSafetensors(sourceFolder() / "tests/real/expected.safetensors");
    const std::string name = expected["model"];
    if (std::getenv("LI4_TEST_DOWNLOADS") == nullptr && !cachedSnapshot(findRecommended(name)->hub)) {
        GTEST_SKIP() << name << " is not in the Hugging Face cache. Set LI4_TEST_DOWNLOADS=1 to fetch it.";
    }
    const TempFolder folder;
    ModelLibrary library(Workspace(folder.path()), selectDevice(DeviceChoice::Auto));
    const auto model = library.open(name, {});
    const auto encoder = library.encoder(library.locate(name, {}));
    const std::vector<Example> rows{{.claim = expected["claim"], .passages = {{expected["evidence"]}}}};

    const std::vector inputs{model->inputs().build(rows[0].claim, rows[0].evidence(), "").input};
    const at::Tensor hidden =
        (*encoder)(PackedBatch(inputs, std::array<std::int64_t, 1>{0}, encoder->device()), {}).cpu();
    EXPECT_TRUE(isClose(hidden.index_select(0, states.at(c10::str(GetParam(), "/kept"))),
                        states.at(c10::str(GetParam(), "/hidden")), 1e-3));
    EXPECT_THAT(predict(*model, rows, LongRows::Truncate, {})[0].probabilities,
                testing::Pointwise(testing::FloatNear(1e-3), expected["probabilities"].get<Probabilities>()));
}

INSTANTIATE_TEST_SUITE_P(ShortAndLongRows, RealCheckpoint, testing::Range(0, 4));

}  // namespace
}  // namespace li4::test
