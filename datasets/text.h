#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace li4 {

/// Valid UTF-8 without a NUL.
bool isText(std::string_view bytes);
/// Only spaces of any script, and characters that show nothing.
bool isBlank(std::string_view text);
std::string_view trimmed(std::string_view text);
void trim(std::string& text);

int characterCount(std::string_view text);

/// For searching: one letter case and one Unicode form.
void appendCaseless(std::string& result, std::string_view text);

/// For comparing: also single spaces.
std::string folded(std::string_view text);

/// For comparing names and keywords: "Gold label", "gold_label" and "GOLD-LABEL." are alike, "-1" and "1" are not.
std::string keywordOf(std::string_view text);

/// The finite number that the whole text spells.
std::optional<double> numberOf(std::string_view text);

/// In quotation marks, on one line and cut short, for a message.
std::string inQuotes(std::string_view text);

/// "1 row", "12,000 rows"
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace li4
