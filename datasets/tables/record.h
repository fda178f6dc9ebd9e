#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "datasets/limits.h"

namespace li4 {

/// Gives the next bytes, valid until the next call, and none at the end.
using Blocks = std::function<std::string_view()>;

/// A row of a CSV file or a sheet, before the header is known.
struct GridRow {
    std::int64_t line = 0;
    std::vector<std::string> cells;
    std::string problem;  ///< Why it could not be read.
};
using GridRows = std::function<std::optional<GridRow>()>;

struct Cell {
    std::string name;
    std::string text;
    bool nested = false;  ///< The text is JSON: an array or object, or for a writer also a number.
};

/// A row of any format, with names for its values.
struct Record {
    std::int64_t line = 0;
    std::vector<Cell> cells;
    std::string problem;  ///< Why it could not be read.
};

struct Records {
    std::function<std::optional<Record>()> next;
    std::vector<std::string> notes;  ///< What the user should know of how the table was read.
    bool named = true;               ///< False without a header: the names are then "column 1" and so on.
};

/// How to find the header of a CSV file or a sheet.
struct HeaderRules {
    /// How many of a row's values are expected as column names.
    std::function<int(const std::vector<std::string>&)> countNames;
    /// True of a value that only a row of data would hold.
    std::function<bool(const std::string&)> isValue;
    bool absent = false;
};

inline const std::string notTextProblem = "it holds bytes that are not UTF-8 text (save the file as UTF-8)";
inline const std::string tooManyColumnsProblem =
    "it has more than the limit of " + std::to_string(limits::columns) + " columns";

}  // namespace li4
