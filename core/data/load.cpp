#include "core/data/load.h"

#include <fmt/core.h>
#include <xxhash.h>

#include "core/data/reference.h"
#include "core/data/selection.h"

namespace li4 {

namespace {

std::string digestOf(const std::vector<Example>& examples) {
    std::uint64_t digest = 0;
    const auto add = [&](std::string_view text) { digest = XXH3_64bits_withSeed(text.data(), text.size(), digest); };
    for (const Example& example : examples) {
        for (const std::string* text :
             {&example.id, &example.claim, &example.question, &example.split, &example.language, &example.group}) {
            add(*text);
        }
        add(example.label ? nameOf(*example.label) : "");
        for (const Passage& passage : example.passages) {
            add(passage.text);
            add(passage.source);
        }
    }
    return fmt::format("{:016x}", digest);
}

}  // namespace

LoadedData loadData(const Workspace& workspace, const std::string& reference, const Task& task,
                    const ReadOptions& options) {
    LoadedData data{.name = reference};
    const auto keep = [&](Example example) { data.examples.push_back(std::move(example)); };
    if (const DataReference named = resolveData(workspace, reference); named.set) {
        const Selection selection = selectData(workspace, reference, {}, {}, task);
        selection.examples()(keep);
        data.version = fmt::format("{}-", selection.set->version);
        if (options != ReadOptions()) {
            data.warnings.push_back(reference +
                                    " is a data set of the workspace, so options for reading a file do not change it.");
        }
    } else {
        data.warnings = readReferencedFile(named, options, keep, task).warnings();
        data.name = fileTitle(named.file) + (named.split.empty() ? "" : ":" + named.split);
    }
    if (data.examples.empty()) {
        throw Error(reference + " has no rows.");
    }
    data.version += digestOf(data.examples);
    return data;
}

}  // namespace li4
