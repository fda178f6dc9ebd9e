#pragma once

#include <memory>
#include <span>
#include <string>

#include "datasets/tables/record.h"
#include "datasets/tables/text_input.h"

namespace li4 {

/// Values separated by commas, semicolons, tabs or bars, whichever the start of the text shows.
Records csvRecords(const std::shared_ptr<TextInput>& input, const HeaderRules& rules);

/// With its line end. What a spreadsheet would run as a formula gets an apostrophe, which csvRecords() takes off.
std::string csvLine(std::span<const std::string> values, char separator);

}  // namespace li4
