#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace li4::test {

/// A tiny checkpoint with random weights: "deberta" and "roberta" (three-way NLI), "bert" (two-way), or "xlm-roberta"
/// (a plain encoder, in shards). tests/reference/make_model_fixtures.py writes them.
std::filesystem::path tinyModel(const std::string& family = "deberta");

/// While it lives, the Hugging Face cache is the given folder, nothing is downloaded, and the checkpoints of the
/// starter and of the CPU presets are the tiny DeBERTa.
class TinyHub {
public:
    explicit TinyHub(const std::filesystem::path& folder);
    TinyHub(const TinyHub&) = delete;
    TinyHub& operator=(const TinyHub&) = delete;
    ~TinyHub();

private:
    std::map<std::string, std::optional<std::string>> environment_;
};

}  // namespace li4::test
