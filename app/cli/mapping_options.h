#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/context.h"
#include "core/data/load.h"

namespace li4 {

/// The options that say how to read a file: --claim-column, --map-label and the rest. Must outlive the parsing.
class MappingOptions {
public:
    void addTo(Command& command);

    /// loadData() with these options. Prints its warnings, and its errors name the option that would help.
    [[nodiscard]] LoadedData load(Context& context, const std::string& reference) const;

    /// Where some labels are not understood, their column is read as an ordinary one.
    [[nodiscard]] LoadedData loadWithoutNeedOfLabels(Context& context, const std::string& reference) const;

    /// The same for any other work that reads a file and returns warnings.
    void read(const std::function<std::vector<std::string>(const ReadOptions&)>& work) const;

private:
    [[nodiscard]] ReadOptions options() const;

    std::map<Field, std::optional<std::string>> columns_;
    std::vector<std::string> labels_;
    ReadOptions plain_;
};

}  // namespace li4
