#include "datasets/tables/header.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <set>

#include "base/error.h"
#include "datasets/text.h"

namespace li4 {

namespace {

constexpr std::size_t headRows = 50;

/// Up to the last value that is not blank.
std::size_t widthOf(const std::vector<std::string>& cells) {
    return cells.rend() - std::find_if_not(cells.rbegin(), cells.rend(), isBlank);
}

std::optional<GridRow> nextFilled(const GridRows& rows) {
    std::optional<GridRow> row = rows();
    while (row && row->problem.empty() && widthOf(row->cells) == 0) {
        row = rows();
    }
    return row;
}

std::deque<GridRow> headOf(const GridRows& rows) {
    std::deque<GridRow> head;
    while (head.size() < headRows) {
        std::optional<GridRow> row = nextFilled(rows);
        if (!row) {
            break;
        }
        head.push_back(std::move(*row));
    }
    return head;
}

/// The row with the most known names. Failing that, the first that is as wide as most rows, which a title is not.
std::size_t findHeader(const std::deque<GridRow>& head, const HeaderRules& rules) {
    if (rules.absent) {
        return 0;
    }
    const auto names = [&](const GridRow& row) { return rules.countNames(row.cells); };
    if (const auto best = std::ranges::max_element(head, {}, names); names(*best) > 0) {
        return best - head.begin();
    }
    std::map<std::size_t, int, std::greater<>> rowsByWidth;
    for (const GridRow& row : head) {
        ++rowsByWidth[widthOf(row.cells)];
    }
    const std::size_t usual = std::ranges::max_element(rowsByWidth, {}, [](auto& each) { return each.second; })->first;
    return std::ranges::find_if(head, [&](auto& row) { return !row.problem.empty() || widthOf(row.cells) >= usual; }) -
           head.begin();
}

std::string nameByPosition(std::size_t index) {
    return fmt::format("column {}", index + 1);
}

struct Grid {
    GridRows rows;
    std::deque<GridRow> head;
    std::vector<std::string> names;  ///< Empty where the header has none.
    Widths widths;

    std::optional<Record> next() {
        if (head.empty()) {
            std::optional<GridRow> row = nextFilled(rows);
            return row ? std::optional(named(std::move(*row))) : std::nullopt;
        }
        Record record = named(std::move(head.front()));
        head.pop_front();
        return record;
    }

    [[nodiscard]] Record named(GridRow row) const {
        if (!row.problem.empty()) {
            return {.line = row.line, .problem = row.problem};
        }
        if (widths == Widths::Fixed && (row.cells.size() < widthOf(names) || widthOf(row.cells) > names.size())) {
            return {.line = row.line,
                    .problem = fmt::format("it has {} for {} (put quotes around a value that holds "
                                           "the separator or a line break)",
                                           counted(std::ssize(row.cells), "value"),
                                           counted(static_cast<std::int64_t>(widthOf(names)), "column"))};
        }
        Record record{.line = row.line};
        row.cells.resize(std::max(row.cells.size(), names.size()));
        record.cells.reserve(row.cells.size());
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const bool hasName = i < names.size() && !names[i].empty();
            if (hasName || !isBlank(row.cells[i])) {
                record.cells.push_back({hasName ? names[i] : nameByPosition(i), std::move(row.cells[i])});
            }
        }
        return record;
    }
};

std::vector<std::string> namesOf(const GridRow& header, Records& records) {
    std::vector<std::string> names;
    std::set<std::string> used;
    for (const std::string& cell : header.cells) {
        const std::string given = records.named ? std::string(trimmed(cell)) : nameByPosition(names.size());
        names.push_back(unusedName(given, [&](auto& name) { return !name.empty() && !used.insert(name).second; }));
        if (names.back() != given) {
            records.notes.push_back(
                fmt::format("A second column {} is read as {}.", inQuotes(given), inQuotes(names.back())));
        }
    }
    return names;
}

}  // namespace

TableFit fitOf(const GridRows& rows, const HeaderRules& rules) {
    const std::deque<GridRow> head = headOf(rows);
    if (head.empty()) {
        return {};
    }
    const std::vector<std::string>& header = head[findHeader(head, rules)].cells;
    return {rules.countNames(header), header.size() > 1,
            std::ranges::count(head, header.size(), [](const GridRow& row) { return row.cells.size(); })};
}

Records recordsOf(const std::string& table, GridRows rows, const HeaderRules& rules, Widths widths) {
    const auto grid = std::make_shared<Grid>(Grid{.head = headOf(rows), .widths = widths});
    grid->rows = std::move(rows);
    Records records{.next = [grid] { return grid->next(); }};
    if (grid->head.empty()) {
        return records;
    }
    const std::size_t index = findHeader(grid->head, rules);
    const GridRow header = grid->head[index];
    if (!header.problem.empty()) {
        throw Error(fmt::format("{}, line {}: {}.", table, header.line, header.problem));
    }
    if (!std::ranges::all_of(header.cells, isText)) {
        throw Error(fmt::format("{}, line {}: {}. Data files are CSV, TSV, JSON, JSON Lines or xlsx.", table,
                                header.line, notTextProblem));
    }
    records.named =
        !rules.absent && (rules.countNames(header.cells) > 0 || std::ranges::none_of(header.cells, rules.isValue));
    grid->names = namesOf(header, records);
    if (records.named) {
        if (index > 0) {
            records.notes.push_back(fmt::format("The header is on line {}; what is above it is no data.", header.line));
        }
        grid->head.erase(grid->head.begin(), grid->head.begin() + static_cast<std::ptrdiff_t>(index) + 1);
    }
    return records;
}

std::string unusedName(const std::string& name, const std::function<bool(const std::string&)>& taken) {
    std::string candidate = name;
    for (int number = 2; taken(candidate); ++number) {
        candidate = fmt::format("{} ({})", name, number);
    }
    return candidate;
}

}  // namespace li4
