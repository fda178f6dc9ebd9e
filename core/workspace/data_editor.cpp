#include "core/workspace/data_editor.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/workspace/data_tables.h"
#include "datasets/fields.h"
#include "datasets/passages.h"
#include "datasets/text.h"

namespace li4 {

using namespace data_tables;

namespace {

/// One version in the making, inside a transaction.
class Change {
public:
    Change(SQLite::Database& database, std::int64_t set)
        : database_(database),
          set_(set),
          version_(1 + number(fmt::format("SELECT max(version) FROM data_change JOIN data_set ON id = data_set "
                                          "WHERE id = {} AND name NOT NULL",
                                          set))) {
        if (version_ == 1) {
            throw Error("The data set has been deleted.");
        }
    }

    /// Sets a column of data_row to what `bind` gives parameter 2, for each row in turn. Returns how many differed.
    std::int64_t set(const std::string& column, std::span<const RowNumber> rows,
                     const std::function<void(SQLite::Statement&, std::size_t)>& bind) {
        const std::string differs =
            fmt::format("key = ?1 AND {} IS NOT ?2{}", column, column == "removed" ? "" : " AND NOT removed");
        SQLite::Statement keep(database_, keepSql(differs));
        SQLite::Statement update(database_, fmt::format("UPDATE data_row SET {} = ?2 WHERE {}", column, differs));
        std::int64_t changed = 0;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            for (SQLite::Statement* statement : {&keep, &update}) {
                statement->reset();
                statement->bind(1, keyOf(set_, rows[i]));
                bind(*statement, i);
            }
            keep.exec();
            changed += update.exec();
        }
        return changed;
    }

    /// A row that counts as removed in all earlier versions.
    RowNumber addRow() {
        const std::int64_t key = nextKey("data_row", keyOf(set_, 1));
        run(database_, "INSERT INTO data_row VALUES (?, NULL, 0, NULL, '', 1)", key);
        return key % keysPerSet;
    }

    void put(RowNumber row, const Example& example) {
        const std::int64_t text = nextKey("data_text", keyOf(set_, keysPerSet / 2));
        RowWriter(database_).addText(text, example);
        set("removed", {&row, 1}, [&](auto& statement, auto) { statement.bind(2, 0); });
        if (set("text", {&row, 1}, [&](auto& statement, auto) { statement.bind(2, text); }) == 0) {
            throw Error(fmt::format("The data set has no row {}.", row));
        }
        set("label", {&row, 1}, [&](auto& statement, auto) { bindLabel(statement, 2, example.label); });
        set("split", {&row, 1}, [&](auto& statement, auto) { statement.bind(2, example.split); });
    }

    /// Puts rows back as they were before an earlier version.
    void revert(int version) {
        const std::string past = fmt::format("data_set = {} AND version = {}", set_, version);
        database_.exec(keepSql("key IN (SELECT key FROM data_past WHERE " + past + ")"));
        database_.exec(
            "UPDATE data_row SET text = p.text, label = p.label, split = p.split, removed = p.removed "
            "FROM data_past p WHERE p.key = data_row.key AND " +
            past);
    }

    void record(const char* kind, const std::string& description) {
        run(database_, "INSERT INTO data_change (data_set, version, kind, description) VALUES (?, ?, ?, ?)", set_,
            version_, kind, description);
    }

private:
    [[nodiscard]] std::int64_t number(const std::string& sql) const { return database_.execAndGet(sql).getInt64(); }

    [[nodiscard]] std::int64_t nextKey(const char* table, std::int64_t least) const {
        return std::max(least, 1 + number(fmt::format("SELECT max(key) FROM {} WHERE {}", table, inSet("key", set_))));
    }

    [[nodiscard]] std::string keepSql(const std::string& condition) const {
        return fmt::format(
            "INSERT OR IGNORE INTO data_past SELECT {}, {}, key, text, label, split, removed FROM data_row WHERE {}",
            set_, version_, condition);
    }

    SQLite::Database& database_;
    std::int64_t set_;
    std::int64_t version_;
};

/// Tidies and refuses what an import would.
void makeStorable(Example& example) {
    tidyPassages(example.passages);
    trim(example.claim);
    trim(example.question);
    example.split = splitName(example.split);
    if (example.claim.empty()) {
        throw UsageError("The claim is empty.");
    }
    std::string all = example.id + example.claim + example.question + example.split + example.language + example.group;
    for (const auto& [text, source] : example.passages) {
        all += text + source;
    }
    for (const auto& [name, value] : example.columns) {
        all += name + value;
    }
    if (!isText(all)) {
        throw UsageError("The row holds bytes that are not UTF-8 text.");
    }
}

/// Makes a version if `work` changes any rows, and returns how many.
std::int64_t changeRows(SQLite::Database& database, std::int64_t set, const std::function<std::int64_t(Change&)>& work,
                        const std::function<std::string(const std::string& rows)>& describe) {
    std::int64_t changed = 0;
    write(database, [&] {
        Change change(database, set);
        if (changed = work(change); changed > 0) {
            change.record("edit", describe(counted(changed, "row")));
        }
    });
    return changed;
}

}  // namespace

RowNumber DataEditor::add(Example example) {
    makeStorable(example);
    RowNumber row = 0;
    write(*database_, [&] {
        Change change(*database_, set_);
        row = change.addRow();
        example.id = example.id.empty() ? fmt::format("added-{}", row) : example.id;
        change.put(row, example);
        change.record("edit", fmt::format("Add row {}", row));
    });
    return row;
}

void DataEditor::edit(RowNumber row, Example example) {
    makeStorable(example);
    write(*database_, [&] {
        Change change(*database_, set_);
        change.put(row, example);
        change.record("edit", fmt::format("Edit row {}", row));
    });
}

std::int64_t DataEditor::relabel(std::span<const RowNumber> rows, std::optional<Label> label) {
    return changeRows(
        *database_, set_,
        [&](Change& change) {
            return change.set("label", rows, [&](auto& statement, auto) { bindLabel(statement, 2, label); });
        },
        [&](const std::string& count) {
            return label ? fmt::format("Label {} {}", count, nameOf(*label)) : "Clear the label of " + count;
        });
}

std::int64_t DataEditor::remove(std::span<const RowNumber> rows) {
    return changeRows(
        *database_, set_,
        [&](Change& change) {
            return change.set("removed", rows, [](auto& statement, auto) { statement.bind(2, 1); });
        },
        [](const std::string& count) { return "Remove " + count; });
}

std::int64_t DataEditor::setSplits(std::span<const RowNumber> rows,
                                   const std::function<std::string(std::size_t)>& splitOf,
                                   const std::string& description) {
    return changeRows(
        *database_, set_,
        [&](Change& change) {
            return change.set("split", rows, [&](auto& statement, auto i) { statement.bind(2, splitOf(i)); });
        },
        [&](const std::string& /*count*/) { return description; });
}

std::string DataEditor::undo() {
    return revert("undo", &DataHistory::undoable);
}

std::string DataEditor::redo() {
    return revert("redo", &DataHistory::redoable);
}

std::string DataEditor::revert(const char* kind, std::optional<DataChange> DataHistory::* which) {
    std::optional<DataChange> target;
    write(*database_, [&] {
        Change change(*database_, set_);
        if (target = history().*which; !target) {
            throw Error(fmt::format("There is nothing to {}.", kind));
        }
        change.revert(target->version);
        change.record(kind, target->description);
    });
    return target->description;
}

DataHistory DataEditor::history() const {
    SQLite::Statement query(*database_,
                            "SELECT version, description, time, kind FROM data_change WHERE data_set = ? ORDER BY 1");
    query.bind(1, set_);
    DataHistory history;
    std::vector<DataChange> done;
    std::vector<DataChange> undone;
    while (query.executeStep()) {
        DataChange change{query.getColumn(0).getInt(), query.getColumn(1).getString(), query.getColumn(2).getString()};
        const std::string kind = query.getColumn(3).getString();
        if (kind == "edit") {
            done.push_back(change);
            undone.clear();
        } else if (kind != "import") {
            const bool isUndo = kind == "undo";
            (isUndo ? done : undone).pop_back();
            (isUndo ? undone : done).push_back(change);
            change.description.insert(0, isUndo ? "Undo: " : "Redo: ");
        }
        history.changes.push_back(change);
    }
    history.undoable = done.empty() ? std::nullopt : std::optional(done.back());
    history.redoable = undone.empty() ? std::nullopt : std::optional(undone.back());
    return history;
}

}  // namespace li4
