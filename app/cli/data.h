#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/console.h"
#include "app/cli/mapping_options.h"
#include "core/data/selection.h"
#include "core/data/summary.h"

namespace li4 {

/// The options that choose rows, as the Data page's filters do.
class FilterOptions {
public:
    void addTo(Command& command);
    [[nodiscard]] RowFilter filter() const;

private:
    RowQuery query_;
    std::optional<std::string> label_;
    std::string only_;
    std::string sort_;
    std::vector<int> rows_;
};

/// DATA, with the options for reading it and for choosing among its rows.
class DataArgument {
public:
    void addTo(Command& command);
    [[nodiscard]] Selection select(Context& context) const;

private:
    std::string reference_;
    MappingOptions mapping_;
    FilterOptions filter_;
};

/// {id, claim, evidence, question, label}, or those on one line with tabs between.
void printExample(const Example& example, bool json);
Json splitsJson(const std::vector<SplitOverlap>& splits);

// Each adds its part of `li4 data`, from the file of the same name.
void addDataViewCommands(Command& data, Context& context);
void addDataTransferCommands(Command& data, Context& context);
void addDataEditCommands(Command& data, Context& context);

}  // namespace li4
