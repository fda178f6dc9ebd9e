#pragma once

#include <map>
#include <optional>
#include <string>

#include "datasets/fields.h"

namespace li4 {

/// What the user says of a file that does not explain itself. The defaults suit one that does.
struct ReadOptions {
    /// A field's column. An empty name means that it has none; a field left out is found by its usual names.
    std::map<Field, std::string> columns;
    /// What a label as written means, in any letter case. No value means that such rows have no label.
    std::map<std::string, std::optional<Label>> labels;
    /// Only this sheet, or this file or folder of an archive.
    std::string part;
    std::string encoding;
    bool noHeader = false;
    /// Puts each passage's source before its text, as "page : evidence".
    bool titles = false;
    /// Of SciFact, only the pairs with marked sentences, and only those sentences.
    bool marked = false;
    bool skipBadRows = false;

    bool operator==(const ReadOptions&) const = default;
};

}  // namespace li4
