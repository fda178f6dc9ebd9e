#include "core/data/selection.h"

#include <algorithm>

#include "core/data/reference.h"
#include "core/data/row_links.h"
#include "datasets/text.h"

namespace li4 {

namespace {

std::vector<RowNumber> repeatedRows(const DataRows& rows, RowFilter::Repeated kind, const Task& task) {
    const auto [links, numbers] = linkRows(rows, task);
    const Repeats repeats = links.repeats();
    const std::array kinds{&repeats.duplicates, &repeats.extraCopies, &repeats.conflicts};
    std::vector<RowNumber> found;
    for (const std::uint32_t index : *kinds.at(static_cast<std::size_t>(kind) - 1)) {
        found.push_back(numbers[index]);
    }
    return found;
}

void keepOnly(std::vector<RowNumber>& rows, std::vector<RowNumber> wanted) {
    std::ranges::sort(wanted);
    std::erase_if(rows, [&](RowNumber row) { return !std::ranges::binary_search(wanted, row); });
}

Selection selectFromFile(const DataReference& data, const ReadOptions& options, const Task& task) {
    const auto rows = std::make_shared<std::vector<Example>>();
    const auto keep = [&](Example example) { rows->push_back(std::move(example)); };
    const auto forEach = [rows](const DataRows::Visitor& visit) {
        for (RowNumber number = 0; const Example& example : *rows) {
            visit({++number, example, example.label});
        }
    };
    return {forEach, {}, readReferencedFile(data, options, keep, task).warnings()};
}

}  // namespace

std::vector<RowNumber> selectRows(const Workspace& workspace, const DataSet& set, const RowFilter& filter,
                                  const Task& task) {
    if (const auto* column = std::get_if<std::string>(&filter.query.sortBy);
        column != nullptr && std::ranges::count(set.columns, *column) == 0) {
        throw UsageError(inQuotes(set.name) + " has no column " + inQuotes(*column) + " to sort by.");
    }
    const DataRows rows(workspace, set);
    std::vector<RowNumber> found = rows.select(filter.query, task);
    if (!filter.rows.empty()) {
        keepOnly(found, filter.rows);
    }
    if (filter.repeated != RowFilter::Repeated::Any) {
        std::vector<RowNumber> repeated = repeatedRows(rows, filter.repeated, task);
        if (std::holds_alternative<std::monostate>(filter.query.sortBy)) {
            found.swap(repeated);
        }
        keepOnly(found, std::move(repeated));
    }
    return found;
}

ExampleSource Selection::examples() const {
    return [each = forEach](const ExampleSink& sink) { each([&](StoredRow row) { sink(std::move(row.example)); }); };
}

Selection selectionOf(const Workspace& workspace, const DataSet& set, const Task& task) {
    return {[stored = DataRows(workspace, set), &task](const DataRows::Visitor& visit) { stored.forEach(visit, task); },
            set};
}

Selection selectionOf(const Workspace& workspace, const DataSet& set, std::vector<RowNumber> rows, const Task& task) {
    return {[stored = DataRows(workspace, set), rows = std::move(rows), &task](const DataRows::Visitor& visit) {
                stored.forEach(rows, visit, task);
            },
            set};
}

Selection selectData(const Workspace& workspace, const std::string& reference, const ReadOptions& options,
                     const RowFilter& filter, const Task& task) {
    const DataReference data = resolveData(workspace, reference);
    const DataStore store(workspace);
    const bool latest = data.set && data.set->version == store.get(data.set->name).version;
    if (filter != RowFilter() && !latest) {
        throw UsageError("Filters and sorting need the latest version of a data set. Import a file first.");
    }
    if (!data.set) {
        Selection selection = selectFromFile(data, options, task);
        selection.file = data.file;
        return selection;
    }
    if (latest && !data.split.empty()) {
        std::vector<std::string> splits;
        std::ranges::transform(store.splits(*data.set), std::back_inserter(splits), &SplitSize::name);
        if (std::ranges::count(splits, data.split) == 0) {
            throwNoSuchSplit(data.set->name, data.split, splits);
        }
    }
    if (filter != RowFilter()) {
        RowFilter narrowed = filter;
        narrowed.query.split = data.split.empty() ? filter.query.split : data.split;
        return selectionOf(workspace, *data.set, selectRows(workspace, *data.set, narrowed, task), task);
    }
    return {[all = selectionOf(workspace, *data.set, task), split = data.split](const DataRows::Visitor& visit) {
                all.forEach([&](StoredRow row) {
                    if (split.empty() || row.example.split == split) {
                        visit(std::move(row));
                    }
                });
            },
            data.set};
}

}  // namespace li4
