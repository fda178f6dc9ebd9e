#include "datasets/read.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "datasets/layouts.h"
#include "datasets/mapper.h"
#include "datasets/scifact_corpus.h"
#include "datasets/tables/tables.h"
#include "datasets/text.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

/// The records from which the columns are told.
constexpr std::size_t headRecords = 200;
constexpr std::size_t sampleRecords = 20;

HeaderRules headerRules(const ReadOptions& options) {
    std::map<std::string, Field> named;
    for (const auto& [field, name] : options.columns) {
        if (!name.empty()) {
            named[keywordOf(name)] = field;
        }
    }
    const auto countNames = [named](const std::vector<std::string>& cells) {
        std::set<Field> fields;
        for (const std::string& cell : cells) {
            const auto chosen = named.find(keywordOf(cell));
            if (const auto field = chosen != named.end() ? chosen->second : usualField(cell)) {
                fields.insert(*field);
            }
        }
        // One name alone, such as "Language" among the details above a table, makes no header.
        return fields.size() > 1 || fields.contains(Field::Claim) ? static_cast<int>(fields.size()) : 0;
    };
    return {countNames, [](const std::string& cell) { return usualLabel(cell).has_value(); }, options.noHeader};
}

std::vector<std::string> columnsOf(const std::vector<Record>& records) {
    std::vector<std::string> columns;
    std::set<std::string_view> seen;
    for (const Record& record : records) {
        for (const Cell& cell : record.cells) {
            if (seen.insert(cell.name).second) {
                columns.push_back(cell.name);
            }
        }
    }
    return columns;
}

std::vector<Record> headOf(const Records& records) {
    std::vector<Record> head;
    for (std::size_t bytes = 0; head.size() < headRecords && bytes < limits::rowBytes;) {
        std::optional<Record> record = records.next();
        if (!record) {
            break;
        }
        for (const Cell& cell : record->cells) {
            bytes += cell.text.size();
        }
        head.push_back(std::move(*record));
    }
    return head;
}

std::vector<Record> flattened(std::vector<Record> records, const Layout& layout) {
    if (!layout.flatten) {
        return records;
    }
    std::vector<Record> rows;
    for (Record& record : records) {
        std::ranges::move(layout.flatten(std::move(record)), std::back_inserter(rows));
    }
    return rows;
}

class Scan {
public:
    Scan(const fs::path& path, const ReadOptions& options, const ExampleSink& sink, const Task& task)
        : path_(path), options_(options), sink_(sink), task_(task) {}

    ReadReport run() {
        forEachTable(path_, {options_.encoding, headerRules(options_)}, [&](const Table& t) { visit(t); }, task_);
        if (!options_.part.empty() && !partFound_) {
            throw Error(fmt::format("{} has no sheet or file {}. It has: {}.", path_.string(), inQuotes(options_.part),
                                    report_.parts.empty() ? "none" : fmt::to_string(fmt::join(report_.parts, ", "))));
        }
        if (anyRead_) {
            report_.question.clear();
            std::ranges::move(leftOut_, std::back_inserter(report_.notes));
        }
        return std::move(report_);
    }

private:
    void visit(const Table& table) {
        if (!table.part.empty()) {
            report_.parts.push_back(table.part);
        }
        if (options_.part.empty() && (table.hidden || repeatsOtherParts(table.part))) {
            leftOut_.push_back(
                fmt::format("{} is left out: it {}.", table.name, table.hidden ? "is hidden" : "repeats other files"));
        } else if (options_.part.empty() ||
                   ("/" + table.part + "/").find("/" + options_.part + "/") != std::string::npos) {
            partFound_ = true;
            read(table);
        }
    }

    void read(const Table& table) {
        const Records records = table.open();
        const TablePlace place{path_, table.part};
        std::vector<Record> head = headOf(records);
        const Layout layout = findLayout(head, records.named, place, options_, task_);
        head = flattened(std::move(head), layout);
        const std::vector<std::string> columns = columnsOf(head);
        Mapper mapper(options_, columns, report_.labels);
        const bool asks = !columns.empty() && !mapper.question().empty();
        if (!anyRead_ && !head.empty() && (!asks || report_.question.empty())) {
            report_.layout = layout.name;
            report_.columns = columns;
            report_.mapping = mapper.mapping();
            report_.sample.assign(head.begin(),
                                  head.begin() + std::min<std::ptrdiff_t>(std::ssize(head), sampleRecords));
            report_.question = table.name + ": " + mapper.question();
        }
        if (asks) {
            if (fs::path(table.part).filename() != sciFactCorpusName) {
                leftOut_.push_back(table.name + " is left out: " + mapper.question());
            }
            return;
        }
        anyRead_ = anyRead_ || !head.empty();
        note(table, records.notes);
        note(table, mapper.notes());
        if (!records.named && !layout.name.empty()) {
            note(table, {"There is no header, so it is read as XNLI: premise, hypothesis, label."});
        }
        const std::string split = table.part.empty() ? "" : place.split();
        for (Record& record : head) {
            add(table, mapper, std::move(record), split);
        }
        while (std::optional<Record> record = records.next()) {
            std::vector<Record> one;
            one.push_back(std::move(*record));
            for (Record& row : flattened(std::move(one), layout)) {
                add(table, mapper, std::move(row), split);
            }
        }
    }

    void note(const Table& table, const std::vector<std::string>& notes) {
        for (const std::string& text : notes) {
            report_.notes.push_back(table.name + ": " + text);
        }
    }

    void add(const Table& table, Mapper& mapper, Record record, const std::string& split) {
        if (++seen_ > limits::rows) {
            throw Error(fmt::format("{} has more than the limit of {} rows. Divide it into several files.",
                                    path_.string(), limits::rows));
        }
        const std::int64_t line = record.line;
        Example example;
        const std::string problem = record.problem.empty() ? mapper.map(std::move(record), example) : record.problem;
        if (!problem.empty()) {
            const auto [place, isNew] = badRowsByReason_.emplace(table.name + problem, report_.badRows.size());
            if (isNew) {
                report_.badRows.push_back({table.name, problem});
            }
            report_.badRows[place->second].lines.push_back(line);
            return;
        }
        if (example.id.empty()) {
            example.id = std::to_string(seen_);
        }
        if (example.split.empty()) {
            example.split = split;
        }
        ++report_.rows;
        sink_(std::move(example));
    }

    const fs::path& path_;
    const ReadOptions& options_;
    const ExampleSink& sink_;
    const Task& task_;
    ReadReport report_;
    std::vector<std::string> leftOut_;
    std::map<std::string, std::size_t> badRowsByReason_;
    std::int64_t seen_ = 0;
    bool anyRead_ = false;
    bool partFound_ = false;
};

std::string describeBadRows(const ReadReport& report) {
    constexpr std::size_t mostReasons = 10;
    std::string message;
    for (std::size_t i = 0; i < std::min(report.badRows.size(), mostReasons); ++i) {
        message += report.badRows[i].text(5) + "\n";
    }
    return message + fmt::format("Nothing was read, as {} cannot be.", counted(report.badRowCount(), "row"));
}

}  // namespace

ReadReport scanExamples(const fs::path& path, const ReadOptions& options, const ExampleSink& sink, const Task& task) {
    try {
        return Scan(path, options, sink, task).run();
    } catch (const fs::filesystem_error& error) {
        throw Error(fmt::format("Cannot read {}: {}.", path.string(), error.code().message()));
    }
}

ReadReport readExamples(const fs::path& path, const ReadOptions& options, const ExampleSink& sink, const Task& task) {
    ReadReport report = scanExamples(path, options, sink, task);
    if (!report.question.empty()) {
        throw ReadError(report.question, report);
    }
    if (!report.badRows.empty() && (!options.skipBadRows || report.rows == 0)) {
        throw ReadError(describeBadRows(report), report);
    }
    if (report.rows == 0) {
        throw Error(path.string() + " has no rows. Data files are CSV, TSV, JSON, JSON Lines or xlsx.");
    }
    return report;
}

}  // namespace li4
