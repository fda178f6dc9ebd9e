#pragma once

#include <string>
#include <vector>

#include "core/library/model_library.h"
#include "core/verify/prediction.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace li4::test {

/// A new workspace, and a Hugging Face cache that holds tiny models.
class LibraryFixture : public testing::Test {
protected:
    /// A copy of a tiny model, with a JSON merge patch applied to its config.
    std::filesystem::path variant(const std::string& family, const std::string& patch = "{}");
    static void patchJson(const std::filesystem::path& file, const std::string& patch);

    /// On a few claims.
    static std::vector<Probabilities> answers(ModelLibrary& library, const std::string& model);
    std::vector<Probabilities> answers(const std::string& model) { return answers(library_, model); }

    /// Books a short training, and runs it unless it is to stay unfinished.
    void train(const std::string& name, const std::string& encoder, bool frozen, bool finish = true);

    /// With hidden ones, such as what a failed step has left behind.
    static std::vector<std::string> entriesOf(const std::filesystem::path& folder);
    static const Device& cpu();

    TempFolder files_;
    TinyHub hub_{files_.path() / "hub"};
    ModelLibrary library_{Workspace(files_.path() / "workspace"), cpu()};

private:
    int variants_ = 0;
};

inline const std::string numberedClasses = R"({"id2label": {"0": "LABEL_0", "1": "LABEL_1", "2": "LABEL_2"}})";

}  // namespace li4::test
