#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace SQLite {
class Database;
}

namespace li4 {

/// The folder that holds a user's work. A cheap value: copy it to any thread.
class Workspace {
public:
    /// Creates the workspace if it is new. Refuses a damaged one, or one from a newer version, and leaves it untouched.
    explicit Workspace(const std::filesystem::path& root);

    static bool existsAt(const std::filesystem::path& root);

    /// LI4_WORKSPACE, or else li4/ in the XDG data folder.
    static std::filesystem::path defaultRoot();

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }
    [[nodiscard]] std::filesystem::path modelsFolder() const { return root_ / "models"; }
    [[nodiscard]] std::filesystem::path runsFolder() const { return root_ / "runs"; }
    /// Holds only what can be made again.
    [[nodiscard]] std::filesystem::path cacheFolder() const { return root_ / "cache"; }

    /// A new connection, for one thread. Another process may write too, so keep write transactions short.
    [[nodiscard]] std::shared_ptr<SQLite::Database> connect() const;

    [[nodiscard]] std::optional<std::string> preference(const std::string& key) const;
    void setPreference(const std::string& key, const std::string& value) const;

private:
    std::filesystem::path root_;
};

}  // namespace li4
