#pragma once

#include <filesystem>
#include <string_view>

namespace li4::test {

/// A new empty folder that is removed with the object.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Writes a file, and the folders above it, and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

std::filesystem::path sourceFolder();

/// Public data sets, which are not part of the project: LI4_TEST_DATA, or shared/data beside the checkout.
/// Tests that need them skip where the folder is absent.
std::filesystem::path publicDataFolder();

}  // namespace li4::test
