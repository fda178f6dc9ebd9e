#include "core/workspace/data_rows.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <sstream>

#include "core/workspace/data_tables.h"
#include "datasets/text.h"

namespace li4 {

using namespace data_tables;

namespace {

constexpr std::int64_t rowsPerReport = 4096;

const std::string rowColumns =
    "r.key, r.imported_label, r.label, r.split, t.key != r.key, t.id, t.claim, t.passages, t.question, t.language, "
    "t.translation_group, t.column_names, t.column_values";

std::optional<Label> labelOf(const SQLite::Column& column) {
    return column.isNull() ? std::nullopt : std::optional(allLabels.at(column.getInt()));
}

StoredRow rowOf(const SQLite::Statement& query) {
    const auto text = [&](int index) { return query.getColumn(index).getString(); };
    const auto list = [&](int index) { return unpack(bytesOf(query.getColumn(index))); };
    StoredRow row{.number = query.getColumn(0).getInt64() % keysPerSet,
                  .example = {text(5), text(6), {}, text(8), labelOf(query.getColumn(2)), text(3), text(9), text(10)},
                  .importedLabel = labelOf(query.getColumn(1)),
                  .edited = query.getColumn(4).getInt() != 0};
    std::vector<std::string> passages = list(7);
    for (std::size_t i = 0; i + 1 < passages.size(); i += 2) {
        row.example.passages.push_back({std::move(passages[i]), std::move(passages[i + 1])});
    }
    std::vector<std::string> values = list(12);
    for (std::string& name : list(11)) {
        row.example.columns.emplace_back(std::move(name), std::move(values.at(row.example.columns.size())));
    }
    return row;
}

std::string_view bytesIn(sqlite3_value* value) {
    const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
    return {bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

/// SQL's has_words(text, ...). A scan needs no index, which would double the time and space of an import, and it
/// finds parts of words in any script.
struct WordSearch {
    std::vector<std::string> words;
    std::string row;

    static void call(sqlite3_context* context, int count, sqlite3_value** values) {
        auto& search = *static_cast<WordSearch*>(sqlite3_user_data(context));
        search.row.clear();
        for (sqlite3_value* value : std::span(values, count)) {
            appendCaseless(search.row, bytesIn(value));
            search.row += ' ';
        }
        const auto occurs = [&](const std::string& word) {
            return memmem(search.row.data(), search.row.size(), word.data(), word.size()) != nullptr;
        };
        sqlite3_result_int(context, std::ranges::all_of(search.words, occurs) ? 1 : 0);
    }
};

/// SQL's sort_key(text), or sort_key(values, names, name) for one of the user's columns.
void sortKey(sqlite3_context* context, int count, sqlite3_value** values) {
    constexpr std::size_t longest = 120;
    std::string text(bytesIn(values[0]));
    if (count == 3) {
        const std::vector<std::string> names = unpack(bytesIn(values[1]));
        const auto name = std::ranges::find(names, bytesIn(values[2]));
        text = name == names.end() ? "" : unpack(text).at(name - names.begin());
    }
    if (const std::optional<double> number = numberOf(text)) {
        sqlite3_result_double(context, *number);
    } else {
        text = folded(text.substr(0, longest));
        sqlite3_result_text(context, text.data(), static_cast<int>(text.size()), SQLITE_TRANSIENT);
    }
}

/// Interrupts a statement that is sorting, or finding nothing, and so does not come back for a while.
class StopWhenCancelled {
public:
    StopWhenCancelled(SQLite::Database& database, Task task) : handle_(database.getHandle()), task_(std::move(task)) {
        constexpr int stepsPerCheck = 10'000;
        const auto check = [](void* own) { return static_cast<Task*>(own)->cancelled() ? 1 : 0; };
        sqlite3_progress_handler(handle_, stepsPerCheck, check, &task_);
    }
    StopWhenCancelled(const StopWhenCancelled&) = delete;
    StopWhenCancelled& operator=(const StopWhenCancelled&) = delete;
    ~StopWhenCancelled() { sqlite3_progress_handler(handle_, 0, nullptr, nullptr); }

private:
    sqlite3* handle_;
    Task task_;
};

std::string orderOf(const RowQuery& query) {
    static const std::map<Field, std::string> columns{{Field::Id, "t.id"},
                                                      {Field::Claim, "t.claim"},
                                                      {Field::Evidence, "t.passages"},
                                                      {Field::Split, "r.split"},
                                                      {Field::Question, "t.question"},
                                                      {Field::Label, "r.label"},
                                                      {Field::Language, "t.language"},
                                                      {Field::Group, "t.translation_group"}};
    const std::string direction = query.descending ? " DESC" : "";
    if (const Field* field = std::get_if<Field>(&query.sortBy); field != nullptr && columns.contains(*field)) {
        return "sort_key(" + columns.at(*field) + ")" + direction + ", r.key";
    }
    if (std::holds_alternative<std::string>(query.sortBy)) {
        return "sort_key(t.column_values, t.column_names, :column)" + direction + ", r.key";
    }
    return "r.key" + direction;
}

std::string conditionsOf(const RowQuery& query) {
    std::string sql;
    for (const auto& [wanted, condition] : std::initializer_list<std::pair<bool, const char*>>{
             {query.label.has_value(), "r.label IS :label"},
             {query.split.has_value(), "r.split = :split"},
             {query.language.has_value(), "t.language = :language"},
             {query.id.has_value(), "t.id = :id"},
             {query.corrected, "(r.label IS NOT r.imported_label OR r.text != r.key)"},
             {query.withoutEvidence, "length(t.passages) = 0"},
             {!isBlank(query.search), "has_words(t.id, t.claim, t.passages, t.question, t.column_values)"}}) {
        sql += wanted ? std::string(" AND ") + condition : "";
    }
    return sql;
}

void bindConditions(SQLite::Statement& statement, const RowQuery& query) {
    if (query.label) {
        bindLabel(statement, statement.getIndex(":label"), *query.label);
    }
    for (const auto& [name, value] :
         {std::pair{":split", query.split}, {":language", query.language}, {":id", query.id}}) {
        if (value) {
            statement.bind(name, *value);
        }
    }
    if (const auto* column = std::get_if<std::string>(&query.sortBy)) {
        statement.bind(":column", *column);
    }
}

}  // namespace

void DataRows::forEach(const Visitor& visit, const Task& task) const {
    // A row was then as it was just before the first later version that changed it.
    SQLite::Statement query(*database_, fmt::format(R"(
        SELECT {0} FROM (
            SELECT n.key, n.imported_label, coalesce(p.text, n.text) AS text, iif(p.key IS NULL, n.label, p.label) AS label,
                coalesce(p.split, n.split) AS split, coalesce(p.removed, n.removed) AS removed
            FROM data_row n LEFT JOIN (
                SELECT *, min(version) FROM data_past WHERE data_set = {1} AND version > {2} GROUP BY key
            ) p USING (key) WHERE {3}
        ) r CROSS JOIN data_text t ON t.key = r.text WHERE NOT r.removed ORDER BY r.key)",
                                                    rowColumns, set_.id, set_.version, inSet("n.key", set_.id)));
    for (std::int64_t done = 1; query.executeStep(); ++done) {
        visit(rowOf(query));
        if (done % rowsPerReport == 0) {
            task.report({"Reading rows", done});
        }
    }
}

void DataRows::forEach(std::span<const RowNumber> numbers, const Visitor& visit, const Task& task) const {
    const SQLite::Transaction snapshot(*database_);
    SQLite::Statement query(*database_, "SELECT " + rowColumns +
                                            " FROM data_row r JOIN data_text t ON t.key = r.text "
                                            "WHERE r.key = ? AND NOT r.removed");
    std::int64_t done = 0;
    for (const RowNumber number : numbers) {
        query.reset();
        query.bind(1, keyOf(set_.id, number));
        if (query.executeStep()) {
            visit(rowOf(query));
        }
        if (++done % rowsPerReport == 0) {
            task.report({"Reading rows", done, std::ssize(numbers)});
        }
    }
}

StoredRow DataRows::at(RowNumber number) const {
    std::optional<StoredRow> found;
    forEach({&number, 1}, [&](StoredRow row) { found = std::move(row); }, {});
    if (!found) {
        throw Error(fmt::format("{} has no row {}.", inQuotes(set_.name), number));
    }
    return *found;
}

std::vector<RowNumber> DataRows::select(const RowQuery& query, const Task& task) const {
    task.throwIfCancelled();
    WordSearch search;
    std::istringstream words(folded(query.search));
    for (std::string word; words >> word;) {
        search.words.push_back(word);
    }
    database_->createFunction("has_words", -1, true, &search, WordSearch::call);
    database_->createFunction("sort_key", -1, true, nullptr, sortKey);
    // A left join on a key is left out when nothing of it is used, and then only the narrow table is read.
    SQLite::Statement statement(
        *database_,
        fmt::format("SELECT r.key FROM data_row r LEFT JOIN data_text t ON t.key = r.text "
                    "WHERE {} AND NOT r.removed {} ORDER BY {} LIMIT {}",
                    inSet("r.key", set_.id), conditionsOf(query), orderOf(query), query.limit.value_or(-1)));
    bindConditions(statement, query);
    const StopWhenCancelled stop(*database_, task);
    std::vector<RowNumber> numbers;
    try {
        while (statement.executeStep()) {
            numbers.push_back(statement.getColumn(0).getInt64() % keysPerSet);
        }
    } catch (const SQLite::Exception&) {
        task.throwIfCancelled();
        throw;
    }
    return numbers;
}

}  // namespace li4
