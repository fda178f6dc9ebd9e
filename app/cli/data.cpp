#include "app/cli/data.h"

#include <algorithm>

#include "app/cli/commands.h"

namespace li4 {

void FilterOptions::addTo(Command& command) {
    command.option("--search", &query_.search, "Only rows that hold all of these words")
        .option("--with-label", &label_, "Only rows with this label, or \"none\"")
        .option("--split", &query_.split, "Only rows of this split")
        .option("--language", &query_.language, "Only rows in this language")
        .option("--id", &query_.id, "Only rows with this id")
        .option("--rows", &rows_, "Only the rows with these numbers, as in 3,17")
        .option("--only", &only_, "Only rows of this kind",
                {.choices = {"corrected", "no-evidence", "duplicates", "extra-copies", "conflicts"}})
        .option("--sort", &sort_, "Sort by this column")
        .option("--descending", &query_.descending, "Sort the other way");
}

RowFilter FilterOptions::filter() const {
    using enum RowFilter::Repeated;
    static const std::map<std::string, RowFilter::Repeated> repeated{
        {"duplicates", Duplicates}, {"extra-copies", ExtraCopies}, {"conflicts", Conflicts}};
    RowFilter filter{query_, repeated.contains(only_) ? repeated.at(only_) : Any, {rows_.begin(), rows_.end()}};
    filter.query.corrected = only_ == "corrected";
    filter.query.withoutEvidence = only_ == "no-evidence";
    if (label_) {
        filter.query.label.emplace(parseLabel(*label_));
    }
    const auto* field = std::ranges::find(allFields, sort_, [](Field each) { return nameOf(each); });
    if (field != allFields.end() && *field != Field::Source) {
        filter.query.sortBy = *field;
    } else if (!sort_.empty()) {
        filter.query.sortBy = sort_;
    }
    return filter;
}

void DataArgument::addTo(Command& command) {
    command.required("DATA", &reference_, "A file, a folder or a data set, perhaps followed by :SPLIT");
    filter_.addTo(command);
    mapping_.addTo(command);
}

Selection DataArgument::select(Context& context) const {
    Selection selection;
    mapping_.read([&](const ReadOptions& options) {
        selection = selectData(context.workspace(), reference_, options, filter_.filter(), context.task());
        return selection.warnings;
    });
    return selection;
}

void addDataCommands(Command& program, Context& context) {
    Command data = program.subcommand("data", "Import, inspect, correct and export data sets");
    addDataViewCommands(data, context);
    addDataTransferCommands(data, context);
    addDataEditCommands(data, context);
}

}  // namespace li4
