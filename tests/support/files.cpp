#include "tests/support/files.h"

#include <cstdlib>
#include <string>

#include "base/files.h"

namespace li4::test {

namespace fs = std::filesystem;

TempFolder::TempFolder() {
    std::string pattern = fs::temp_directory_path() / "li4-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throwFileError("create", pattern);
    }
    path_ = pattern;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const fs::path& name, std::string_view content) const {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    writeFile(file, content);
    return file;
}

fs::path sourceFolder() {
    return LI4_SOURCE_DIR;
}

fs::path publicDataFolder() {
    const char* chosen = std::getenv("LI4_TEST_DATA");
    return chosen != nullptr ? fs::path(chosen) : sourceFolder().parent_path() / "shared/data";
}

}  // namespace li4::test
