#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

#include "base/task.h"

namespace li4 {

using Json = nlohmann::ordered_json;

/// A line of results, on standard output.
void printLine(std::string_view line);
void printJson(const Json& value);

/// A line of a warning or an error, on standard error.
void printNote(std::string_view line);

/// On standard error: one line that rewrites itself on a terminal, and elsewhere a line every few seconds.
void showProgress(const Progress& progress);

/// Users' text for one cell of plain output: control characters, which would steer a terminal, become spaces.
std::string oneLine(std::string_view text);

}  // namespace li4
