#include "tests/support/models.h"

#include <cstdlib>

#include "tests/support/files.h"

namespace li4::test {

namespace fs = std::filesystem;

fs::path tinyModel(const std::string& family) {
    return sourceFolder() / "tests/fixtures/models" / family;
}

TinyHub::TinyHub(const fs::path& folder) {
    for (const char* snapshot :
         {"models--MoritzLaurer--DeBERTa-v3-base-mnli-fever-anli/snapshots/6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
          "models--cross-encoder--nli-deberta-v3-xsmall/snapshots/a150876415327c80daeff35ca6f68f5ed8cf5c24"}) {
        fs::create_directories(folder / snapshot);
        fs::copy(tinyModel(), folder / snapshot, fs::copy_options::recursive | fs::copy_options::skip_existing);
    }
    for (const auto& [name, value] : {std::pair{"HF_HUB_CACHE", folder.c_str()}, {"HF_HUB_OFFLINE", "1"}}) {
        const char* before = std::getenv(name);
        environment_[name] = before == nullptr ? std::nullopt : std::optional<std::string>(before);
        setenv(name, value, 1);
    }
}

TinyHub::~TinyHub() {
    for (const auto& [name, value] : environment_) {
        value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
    }
}

}  // namespace li4::test
