#pragma once

#include <compare>
#include <string>
#include <vector>

#include "datasets/tables/record.h"

namespace li4 {

/// How well some rows read as a table. Of two separators, the one with the greater fit is right.
struct TableFit {
    int knownNames = 0;
    bool severalColumns = false;
    std::ptrdiff_t rowsAsWideAsHeader = 0;

    auto operator<=>(const TableFit&) const = default;
};

TableFit fitOf(const GridRows& rows, const HeaderRules& rules);

/// Whether a row must have a value, if only an empty one, under each name. Sheets leave out empty cells.
enum class Widths { Fixed, Ragged };

/// Finds the header below any title, names the values by it, and passes over empty rows.
Records recordsOf(const std::string& table, GridRows rows, const HeaderRules& rules, Widths widths);

/// `name`, or else "name (2)" and so on: the first of which `taken` is false.
std::string unusedName(const std::string& name, const std::function<bool(const std::string&)>& taken);

}  // namespace li4
