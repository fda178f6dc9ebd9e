#include "core/workspace/data_tables.h"

#include <fmt/core.h>

namespace li4::data_tables {

namespace {

void append(std::string& packed, const std::string& text) {
    packed.append(text).push_back('\0');
}

}  // namespace

std::string inSet(const std::string& column, std::int64_t set) {
    return fmt::format("{} BETWEEN {} AND {}", column, keyOf(set, 0), keyOf(set, keysPerSet - 1));
}

std::string pack(std::span<const std::string> texts) {
    std::string packed;
    for (const std::string& text : texts) {
        append(packed, text);
    }
    return packed;
}

std::vector<std::string> unpack(std::string_view packed) {
    std::vector<std::string> texts;
    for (std::size_t end = packed.find('\0'); end != std::string_view::npos; end = packed.find('\0')) {
        texts.emplace_back(packed.substr(0, end));
        packed.remove_prefix(end + 1);
    }
    return texts;
}

std::string_view bytesOf(const SQLite::Column& column) {
    const auto* bytes = static_cast<const char*>(column.getBlob());
    return {bytes, static_cast<std::size_t>(column.getBytes())};
}

void bindLabel(SQLite::Statement& statement, int index, std::optional<Label> label) {
    if (label) {
        statement.bind(index, static_cast<int>(*label));
    } else {
        statement.bind(index);
    }
}

void write(SQLite::Database& database, const std::function<void()>& work) {
    try {
        SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
        work();
        transaction.commit();
    } catch (const SQLite::Exception& error) {
        throw Error(fmt::format("Cannot write {}: {}. Nothing was changed.", database.getFilename(), error.what()));
    }
}

RowWriter::RowWriter(SQLite::Database& database)
    : text_(database, "INSERT INTO data_text VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      row_(database, "INSERT INTO data_row VALUES (?1, ?2, ?1, ?2, ?3, 0)") {}

void RowWriter::addText(std::int64_t key, const Example& example) {
    std::string passages;
    std::string names;
    std::string values;
    for (const auto& [text, source] : example.passages) {
        append(passages, text);
        append(passages, source);
    }
    for (const auto& [name, value] : example.columns) {
        append(names, name);
        append(values, value);
    }
    text_.reset();
    text_.bind(1, key);
    text_.bindNoCopy(2, example.id);
    text_.bindNoCopy(3, example.claim);
    text_.bindNoCopy(4, passages.data(), static_cast<int>(passages.size()));
    text_.bindNoCopy(5, example.question);
    text_.bindNoCopy(6, example.language);
    text_.bindNoCopy(7, example.group);
    text_.bindNoCopy(8, names.data(), static_cast<int>(names.size()));
    text_.bindNoCopy(9, values.data(), static_cast<int>(values.size()));
    text_.exec();
}

void RowWriter::addImportedRow(std::int64_t key, const Example& example) {
    addText(key, example);
    row_.reset();
    row_.bind(1, key);
    bindLabel(row_, 2, example.label);
    row_.bindNoCopy(3, example.split);
    row_.exec();
}

}  // namespace li4::data_tables
