#include "core/workspace/data_store.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <unordered_set>

#include "base/files.h"
#include "core/workspace/data_tables.h"
#include "datasets/starter.h"
#include "datasets/text.h"

namespace li4 {

using namespace data_tables;

namespace {

constexpr std::size_t rowsPerTransaction = 10'000;
constexpr std::size_t bytesPerTransaction = 16'000'000;

/// A set that has no name yet. Its methods run inside the caller's transactions.
class NewSet {
public:
    NewSet(SQLite::Database& database, const std::string& source) : database_(database) {
        run(database, "INSERT INTO data_set (source) VALUES (?)", source);
        id_ = database.getLastInsertRowid();
    }

    [[nodiscard]] std::int64_t id() const { return id_; }

    void add(const std::vector<Example>& examples) {
        RowWriter writer(database_);
        for (const Example& example : examples) {
            writer.addImportedRow(keyOf(id_, ++rows_), example);
            for (const auto& column : example.columns) {
                if (!seen_.contains(column.first)) {
                    columns_.push_back(*seen_.insert(column.first).first);
                }
            }
        }
    }

    void publish(const std::string& name) {
        run(database_, "UPDATE data_set SET name = ?, column_names = CAST(? AS BLOB) WHERE id = ?", name,
            pack(columns_), id_);
        run(database_, "INSERT INTO data_change (data_set, version, kind, description) VALUES (?, 1, 'import', ?)", id_,
            "Import " + counted(rows_, "row"));
    }

private:
    SQLite::Database& database_;
    std::int64_t id_;
    RowNumber rows_ = 0;
    std::vector<std::string> columns_;
    std::unordered_set<std::string> seen_;
};

std::size_t bytesIn(const Example& example) {
    std::size_t bytes = example.claim.size() + example.question.size();
    for (const Passage& passage : example.passages) {
        bytes += sizeof(passage) + passage.text.size();
    }
    for (const auto& column : example.columns) {
        bytes += sizeof(column) + column.first.size() + column.second.size();
    }
    return bytes;
}

void purge(SQLite::Database& database, std::int64_t set) {
    for (const char* table : {"data_row", "data_text"}) {
        const std::string sql = fmt::format("DELETE FROM {0} WHERE key IN (SELECT key FROM {0} WHERE {1} LIMIT {2})",
                                            table, inSet("key", set), rowsPerTransaction);
        for (int deleted = 1; deleted > 0;) {
            write(database, [&] { deleted = database.exec(sql); });
        }
    }
    write(database, [&] {
        run(database, "DELETE FROM data_past WHERE data_set = ?", set);
        run(database, "DELETE FROM data_change WHERE data_set = ?", set);
        run(database, "DELETE FROM data_set WHERE id = ?", set);
    });
}

}  // namespace

bool splitBefore(const std::string& left, const std::string& right) {
    const auto rank = [](const std::string& name) {
        static const std::array<std::string_view, 3> usual{"train", "dev", "test"};
        return std::tuple(name.empty(), std::ranges::find(usual, name), std::string_view(name));
    };
    return rank(left) < rank(right);
}

DataStore::DataStore(Workspace workspace) : workspace_(std::move(workspace)), database_(workspace_.connect()) {
    addSample();
}

void DataStore::addSample() const {
    // AUTOINCREMENT remembers that there has been a set, so a sample that the user deleted stays deleted.
    const auto isNew = [&] {
        return database_->execAndGet("SELECT count(*) FROM sqlite_sequence WHERE name = 'data_set'").getInt() == 0;
    };
    if (isNew()) {
        write(*database_, [&] {
            if (isNew()) {
                NewSet sample(*database_, "The model-labelled starter examples");
                sample.add(starterExamples());
                sample.publish(sampleDataName);
            }
        });
    }
}

std::vector<DataSet> DataStore::sets() const {
    SQLite::Statement query(*database_,
                            "SELECT id, name, source, (SELECT max(version) FROM data_change WHERE data_set = id), "
                            "column_names FROM data_set WHERE name NOT NULL ORDER BY name COLLATE NOCASE");
    std::vector<DataSet> sets;
    while (query.executeStep()) {
        sets.push_back({query.getColumn(0).getInt64(), query.getColumn(1).getString(), query.getColumn(2).getString(),
                        query.getColumn(3).getInt(), unpack(bytesOf(query.getColumn(4)))});
    }
    return sets;
}

std::optional<DataSet> DataStore::find(const std::string& name) const {
    const std::vector<DataSet> all = sets();
    const auto found = std::ranges::find(all, name, &DataSet::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

DataSet DataStore::get(const std::string& name) const {
    std::optional<DataSet> set = find(name);
    if (!set) {
        throw Error(fmt::format("The workspace has no data set {}.", inQuotes(name)));
    }
    return *set;
}

std::vector<SplitSize> DataStore::splits(const DataSet& set) const {
    SQLite::Statement query(*database_, "SELECT split FROM data_row WHERE NOT removed AND " + inSet("key", set.id));
    std::map<std::string, std::int64_t> rows;
    while (query.executeStep()) {
        ++rows[query.getColumn(0).getString()];
    }
    std::vector<SplitSize> sizes;
    sizes.reserve(rows.size());
    for (const auto& [name, count] : rows) {
        sizes.push_back({name, count});
    }
    std::ranges::sort(sizes, splitBefore, &SplitSize::name);
    return sizes;
}

void DataStore::requireFreeName(const std::string& name) const {
    constexpr std::size_t longest = 200;
    if (isBlank(name) || name.size() > longest || !isText(name) || name.find_first_of("\r\n") != std::string::npos) {
        throw UsageError(fmt::format("A data set's name is one line of 1 to {} bytes.", longest));
    }
    if (find(name)) {
        throw Error(fmt::format("There is already a data set {}. Choose another name.", inQuotes(name)));
    }
}

std::filesystem::path DataStore::importLock(std::int64_t set) const {
    return workspace_.root() / fmt::format(".import-{}.lock", set);
}

DataSet DataStore::create(const std::string& name, const std::string& source, const ExampleSource& rows) const {
    requireFreeName(name);
    purgeUnnamed();
    std::optional<NewSet> set;
    std::optional<FileLock> lock;
    write(*database_, [&] {
        set.emplace(*database_, source);
        std::ignore = lock.emplace(importLock(set->id())).tryLock();
    });
    try {
        std::vector<Example> batch;
        std::size_t bytes = 0;
        rows([&](Example example) {
            bytes += bytesIn(batch.emplace_back(std::move(example)));
            if (batch.size() == rowsPerTransaction || bytes > bytesPerTransaction) {
                write(*database_, [&] { set->add(batch); });
                batch.clear();
                bytes = 0;
            }
        });
        write(*database_, [&] {
            requireFreeName(name);
            set->add(batch);
            set->publish(name);
        });
    } catch (...) {
        lock.reset();
        purgeUnnamed();
        throw;
    }
    std::filesystem::remove(importLock(set->id()));
    return get(name);
}

void DataStore::rename(const DataSet& set, const std::string& name) const {
    write(*database_, [&] {
        requireFreeName(name);
        run(*database_, "UPDATE data_set SET name = ? WHERE id = ? AND name NOT NULL", name, set.id);
    });
}

void DataStore::erase(const DataSet& set) const {
    write(*database_, [&] { run(*database_, "UPDATE data_set SET name = NULL WHERE id = ?", set.id); });
    purgeUnnamed();
}

/// An import that is still going on, in any process, holds its lock.
void DataStore::purgeUnnamed() const {
    const auto nextUnnamed = [&](std::int64_t from) {
        return database_->execAndGet(fmt::format("SELECT min(id) FROM data_set WHERE name IS NULL AND id >= {}", from))
            .getInt64();
    };
    try {
        for (std::int64_t set = nextUnnamed(1); set != 0; set = nextUnnamed(set + 1)) {
            // It may have been published between the query and the lock.
            if (const FileLock lock(importLock(set)); lock.tryLock()) {
                if (nextUnnamed(set) == set) {
                    purge(*database_, set);
                }
                std::filesystem::remove(importLock(set));
            }
        }
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): on a full disk, the next import tries again.
    }
}

}  // namespace li4
