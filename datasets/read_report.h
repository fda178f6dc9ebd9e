#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "datasets/fields.h"
#include "datasets/tables/record.h"

namespace li4 {

/// Rows that could not be read, all for one reason.
struct BadRows {
    std::string table;
    std::string reason;
    std::vector<std::int64_t> lines;

    /// Such as "claims.csv, lines 4, 7-9 and 120 more: the claim is empty."
    [[nodiscard]] std::string text(std::size_t mostRanges) const;
};

/// A label as the file spells it.
struct LabelValue {
    std::string text;
    std::int64_t rows = 0;
    bool understood = false;
    std::optional<Label> label;
};

/// How a file was read, and what stands in the way.
struct ReadReport {
    std::string layout;              ///< Such as "SciFact". Empty for an ordinary table.
    std::vector<std::string> parts;  ///< The sheets or files inside, whether read or not.

    // Of the first table that was read, or else the first that could not be.
    std::vector<std::string> columns;
    std::map<Field, std::string> mapping;
    std::vector<Record> sample;

    /// What the user must say about columns before any row can be read.
    std::string question;
    std::vector<LabelValue> labels;
    std::vector<BadRows> badRows;
    std::vector<std::string> notes;
    std::int64_t rows = 0;  ///< Those that were read.

    [[nodiscard]] std::int64_t badRowCount() const;
    /// The notes, and then every line that was skipped.
    [[nodiscard]] std::vector<std::string> warnings() const;
};

}  // namespace li4
