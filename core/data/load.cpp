#include "core/data/load.h"

#include <fmt/core.h>
#include <xxhash.h>

#include "datasets/read.h"
#include "datasets/starter.h"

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

LoadedData loadData(const Workspace& /*workspace*/, const std::string& reference, const Task& task,
                    const ReadOptions& options) {
    const std::size_t colon = std::filesystem::exists(reference) ? std::string::npos : reference.rfind(':');
    const std::string name = reference.substr(0, colon);
    const std::string split = colon == std::string::npos ? "" : reference.substr(colon + 1);
    LoadedData data{.name = std::filesystem::path(reference).filename()};
    ReadOptions used = options;
    used.marked = used.marked || split == "marked";
    if (name == "sample") {
        data.examples = starterExamples();
    } else {
        data.warnings =
            readExamples(name, used, [&](Example row) { data.examples.push_back(std::move(row)); }, task).warnings();
    }
    if (!split.empty() && split != "marked") {
        std::erase_if(data.examples, [&](const Example& example) { return example.split != split; });
    }
    if (data.examples.empty()) {
        throw Error(fmt::format("{} has no split {}.", name, split));
    }
    data.version = digestOf(data.examples);
    return data;
}

}  // namespace li4
