#include "datasets/scifact_corpus.h"

#include <fmt/core.h>

#include "datasets/passages.h"
#include "datasets/tables/tables.h"
#include "datasets/text.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

void addAbstracts(const Table& table, SciFactCorpus& corpus) {
    const Records records = table.open();
    while (const std::optional<Record> record = records.next()) {
        std::unordered_map<std::string, std::string> values;
        for (const Cell& cell : record->cells) {
            values[cell.name] = cell.text;
        }
        const auto sentences = parsePassages(values["abstract"]);
        if (!sentences) {
            throw Error(fmt::format("{}, line {}: {}.", table.name, record->line,
                                    record->problem.empty() ? "it has no abstract" : record->problem));
        }
        Abstract& abstract = corpus[values["doc_id"]] = {.title = values["title"]};
        for (const Passage& sentence : *sentences) {
            abstract.sentences.emplace_back(trimmed(sentence.text));
        }
    }
}

}  // namespace

std::string Abstract::text(const std::set<std::size_t>* chosen) const {
    std::string joined;
    for (std::size_t i = 0; i < sentences.size(); ++i) {
        if (chosen == nullptr || chosen->contains(i)) {
            joined += (joined.empty() ? "" : " ") + sentences[i];
        }
    }
    return joined;
}

SciFactCorpus readSciFactCorpus(const fs::path& file, const std::string& part, const Task& task) {
    SciFactCorpus corpus;
    if (const fs::path holder = part.empty() ? file.parent_path() / sciFactCorpusName : file; fs::exists(holder)) {
        const auto visit = [&](const Table& table) {
            if (fs::path(table.name).filename() == sciFactCorpusName) {
                addAbstracts(table, corpus);
            }
        };
        forEachTable(holder, {}, visit, task);
    }
    if (corpus.empty()) {
        throw Error(fmt::format("{} holds SciFact's claims, whose abstracts are in corpus.jsonl. Put that beside them.",
                                file.string()));
    }
    return corpus;
}

}  // namespace li4
