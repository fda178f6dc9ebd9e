#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/label.h"

namespace li4 {

struct Passage {
    std::string text;
    std::string source;

    bool operator==(const Passage&) const = default;
};

/// One claim with its evidence. All text is UTF-8; an empty string means that there is none.
struct Example {
    std::string id;
    std::string claim;
    std::vector<Passage> passages;
    std::string question;
    std::optional<Label> label;
    std::string split;  ///< "train", "dev", "test", ...
    std::string language;
    std::string group;  ///< Shared by the translations of one example.
    /// The user's other columns, as name and value, in their order.
    std::vector<std::pair<std::string, std::string>> columns;

    /// The passages as one text, a line each.
    [[nodiscard]] std::string evidence() const;

    bool operator==(const Example&) const = default;
};

using ExampleSink = std::function<void(Example)>;
/// Gives its rows to a sink, the same ones at each call, so that no more than one need be in memory.
using ExampleSource = std::function<void(const ExampleSink&)>;

/// For work that is quicker on some hundred rows at a time. No batch is empty.
void forEachBatch(const ExampleSource& rows, const std::function<void(const std::vector<Example>&)>& visit);

}  // namespace li4
