#pragma once

// What the files that hold the SQL of data sets share. Nothing else includes this.

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/workspace/data_store.h"

namespace li4::data_tables {

inline constexpr std::int64_t keysPerSet = std::int64_t{1} << 32;

/// No number reaches into another set.
constexpr std::int64_t keyOf(std::int64_t set, RowNumber row) {
    return set * keysPerSet + std::clamp<RowNumber>(row, 0, keysPerSet - 1);
}

/// An SQL condition that `column` is one of a set's keys.
std::string inSet(const std::string& column, std::int64_t set);

std::string pack(std::span<const std::string> texts);
std::vector<std::string> unpack(std::string_view packed);
std::string_view bytesOf(const SQLite::Column& column);
void bindLabel(SQLite::Statement& statement, int index, std::optional<Label> label);

/// Runs a statement that returns nothing, and gives the number of rows that it changed.
template <typename... Values>
int run(SQLite::Database& database, const std::string& sql, const Values&... values) {
    SQLite::Statement statement(database, sql);
    int index = 0;
    (statement.bind(++index, values), ...);
    return statement.exec();
}

/// All of the work or none. A failure of the database, such as a full disk, becomes an Error.
void write(SQLite::Database& database, const std::function<void()>& work);

class RowWriter {
public:
    explicit RowWriter(SQLite::Database& database);

    void addText(std::int64_t key, const Example& example);
    void addImportedRow(std::int64_t key, const Example& example);

private:
    SQLite::Statement text_;
    SQLite::Statement row_;
};

}  // namespace li4::data_tables
