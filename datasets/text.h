#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace li4 {

/// Valid UTF-8 without a NUL.
bool isText(std::string_view bytes);
bool isBlank(std::string_view text);
std::string_view trimmed(std::string_view text);

/// For comparing: one letter case, one Unicode form, single spaces.
std::string folded(std::string_view text);

/// For comparing names and keywords: "Gold label", "gold_label" and "GOLD-LABEL." are alike, "-1" and "1" are not.
std::string keywordOf(std::string_view text);

/// The finite number that the whole text spells.
std::optional<double> numberOf(std::string_view text);

/// In quotation marks, on one line and cut short, for a message.
std::string inQuotes(std::string_view text);

}  // namespace li4
