#pragma once

#include <memory>
#include <span>

#include "datasets/tables/record.h"
#include "datasets/tables/text_input.h"

namespace li4 {

/// True of text that starts with a JSON object, or with an array of them.
bool startsAsJson(std::string_view head);

/// Objects: one a line, in an array, or indented and one after another. Numbers become text as they were written,
/// and null becomes empty text. Only the first form can go on after a row that is not valid.
Records jsonRecords(const std::shared_ptr<TextInput>& input);

/// One object, without a line end. A nested cell is written as it is, or as null if it is empty.
std::string jsonObject(std::span<const Cell> cells);

}  // namespace li4
