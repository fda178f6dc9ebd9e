#include "core/workspace/workspace.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <chrono>
#include <cstdlib>
#include <thread>

#include "base/error.h"
#include "base/files.h"

namespace li4 {

namespace fs = std::filesystem;

namespace embedded {
extern const std::string_view dataSchema;
extern const std::string_view runSchema;
}  // namespace embedded

namespace {

constexpr std::string_view databaseName = "workspace.sqlite";
constexpr int formatVersion = 1;
constexpr int busyTimeoutMilliseconds = 30'000;

int versionOf(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

void createTables(SQLite::Database& database, const fs::path& root) {
    // SQLite's busy timeout does not cover the switch to WAL, so two first starts take turns here.
    const FileLock lock(root / ".create.lock");
    while (!lock.tryLock()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    if (versionOf(database) != 0) {
        return;
    }
    database.exec("PRAGMA journal_mode = WAL");
    SQLite::Transaction transaction(database);
    database.exec(
        fmt::format("{}{}PRAGMA user_version = {}", embedded::dataSchema, embedded::runSchema, formatVersion));
    transaction.commit();
}

fs::path environmentPath(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

Workspace::Workspace(const fs::path& root) : root_(fs::absolute(root)) {
    try {
        fs::create_directories(root_);
        const auto database = connect();
        const int version = versionOf(*database);
        if (version > formatVersion) {
            throw Error(fmt::format("The workspace {} was written by a newer LI4 Workbench. Upgrade to open it.",
                                    root_.string()));
        }
        if (version == 0) {
            createTables(*database, root_);
        }
        for (const fs::path& folder : {modelsFolder(), runsFolder(), cacheFolder()}) {
            fs::create_directories(folder);
            removeAbandoned(folder);
        }
    } catch (const SQLite::Exception& error) {
        throw Error(fmt::format("Cannot open the workspace {}: {}.", root_.string(), error.what()));
    } catch (const fs::filesystem_error& error) {
        throw Error(fmt::format("Cannot open the workspace {}: {}.", root_.string(), error.code().message()));
    }
}

bool Workspace::existsAt(const fs::path& root) {
    return fs::exists(root / databaseName);
}

fs::path Workspace::defaultRoot() {
    if (fs::path chosen = environmentPath("LI4_WORKSPACE"); !chosen.empty()) {
        return chosen;
    }
    const fs::path data = environmentPath("XDG_DATA_HOME");
    return (data.empty() ? environmentPath("HOME") / ".local/share" : data) / "li4";
}

std::shared_ptr<SQLite::Database> Workspace::connect() const {
    auto database = std::make_shared<SQLite::Database>((root_ / databaseName).string(),
                                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX,
                                                       busyTimeoutMilliseconds);
    database->exec("PRAGMA foreign_keys = ON");
    return database;
}

std::optional<std::string> Workspace::preference(const std::string& key) const {
    const auto database = connect();
    SQLite::Statement query(*database, "SELECT value FROM preference WHERE key = ?");
    query.bind(1, key);
    return query.executeStep() ? std::optional(query.getColumn(0).getString()) : std::nullopt;
}

void Workspace::setPreference(const std::string& key, const std::string& value) const {
    const auto database = connect();
    SQLite::Statement statement(*database, "INSERT OR REPLACE INTO preference VALUES (?, ?)");
    statement.bind(1, key);
    statement.bind(2, value);
    statement.exec();
}

}  // namespace li4
