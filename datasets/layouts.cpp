#include "datasets/layouts.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "datasets/scifact_corpus.h"
#include "datasets/text.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

using Json = nlohmann::ordered_json;
using Flatten = std::function<std::vector<Record>(Record)>;

bool has(const Record& record, std::initializer_list<std::string_view> names) {
    return std::ranges::all_of(names, [&](auto name) { return std::ranges::count(record.cells, name, &Cell::name); });
}

/// Removes a cell and gives its text.
std::string take(Record& record, std::string_view name) {
    const auto cell = std::ranges::find(record.cells, name, &Cell::name);
    if (cell == record.cells.end()) {
        return "";
    }
    std::string text = std::move(cell->text);
    record.cells.erase(cell);
    return text;
}

Record with(Record record, std::initializer_list<Cell> cells) {
    record.cells.insert(record.cells.begin(), cells);
    return record;
}

std::string textOf(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// The last of the words of a path, between its slashes, dots, dashes and underscores, that is among `wanted`.
std::string lastWordAmong(const fs::path& path, const std::set<std::string>& wanted) {
    std::string found;
    std::string word;
    for (const char c : folded(path.string()) + '/') {
        if (std::string_view("/.-_ ").find(c) == std::string_view::npos) {
            word += c;
        } else if (const std::string name = splitName(std::exchange(word, {})); wanted.contains(name)) {
            found = name;
        }
    }
    return found;
}

fs::path nameAndFolder(const TablePlace& place) {
    const fs::path path = place.part.empty() ? fs::absolute(place.file) : place.file / place.part;
    return path.parent_path().filename() / path.filename();
}

std::vector<Record> faviq(Record record) {
    const std::string text = take(record, "positive_evidence");
    const Json evidence = Json::parse(text.empty() ? "{}" : text);
    if (evidence.empty() || textOf(evidence.at("id")) == "N/A") {
        return {with(record, {{"evidence"}, {"evidence_source"}, {"evidence_id"}})};
    }
    return {with(record, {{"evidence", evidence.at("text")},
                          {"evidence_source", evidence.value("title", "")},
                          {"evidence_id", textOf(evidence.at("id"))}})};
}

std::vector<Record> colloquial(Record record) {
    const Json claims = Json::parse(take(record, "colloquial_claims"));
    const Json evidences = Json::parse(take(record, "evidences"));
    const Json evidence = evidences.empty() ? Json::object() : evidences.at(0);
    const std::string label = take(record, "fever_label");
    const std::string id = take(record, "fever_id");
    const std::string question = take(record, "question");
    const Json questions = Json::parse(question.starts_with('[') ? question : "null", nullptr, false);
    std::vector<Record> rows;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const bool listed = questions.is_array() && !questions.empty();
        rows.push_back(
            with(record, {{"id", fmt::format("{}-{}", id, i + 1)},
                          {"claim", claims.at(i)},
                          {"evidence", evidence.value("evidence", "")},
                          {"evidence_source", evidence.value("title", "")},
                          {"question", listed ? textOf(questions.at(questions.size() == 1 ? 0 : i)) : question},
                          {"label", label}}));
    }
    return rows.empty() ? std::vector{Record{record.line, {}, "it has no colloquial claim"}} : rows;
}

std::vector<Record> climateFever(Record record) {
    const Json evidences = Json::parse(take(record, "evidences"));
    const std::string id = take(record, "claim_id");
    std::vector<Record> rows;
    for (const Json& evidence : evidences) {
        rows.push_back(with(record, {{"id", fmt::format("{}-{}", id, rows.size() + 1)},
                                     {"evidence", evidence.at("evidence")},
                                     {"evidence_source", evidence.value("article", "")},
                                     {"label", evidence.at("evidence_label")},
                                     {"claim_id", id}}));
        for (const char* name : {"evidence_id", "entropy", "votes"}) {
            rows.back().cells.push_back({name, textOf(evidence.value(name, Json("")))});
        }
    }
    return rows.empty() ? std::vector{with(record, {{"id", id}})} : rows;
}

std::vector<Record> sciFact(Record record, const SciFactCorpus& corpus, bool markedOnly) {
    const Json marks = Json::parse(take(record, "evidence"));
    const std::string id = take(record, "id");
    std::vector<Record> rows;
    std::set<std::string> seen;
    for (const Json& cited : Json::parse(take(record, "cited_doc_ids"))) {
        const std::string document = textOf(cited);
        if (!seen.insert(document).second || (markedOnly && !marks.contains(document))) {
            continue;
        }
        const auto abstract = corpus.find(document);
        if (abstract == corpus.end()) {
            return {{record.line, {}, "it cites an abstract that is not in corpus.jsonl"}};
        }
        std::set<std::size_t> marked;
        std::string label = "NEUTRAL";
        for (const Json& mark : marks.value(document, Json::array())) {
            marked.merge(mark.at("sentences").get<std::set<std::size_t>>());
            label = mark.at("label");
        }
        rows.push_back(with(record, {{"id", id + "-" + document},
                                     {"evidence", abstract->second.text(markedOnly ? &marked : nullptr)},
                                     {"evidence_source", abstract->second.title},
                                     {"label", label},
                                     {"claim_id", id},
                                     {"doc_id", document},
                                     {"marked_sentences", Json(marked).dump()}}));
    }
    return rows.empty() && !markedOnly ? std::vector{with(record, {{"id", id}})} : rows;
}

/// Translations are on the same line of each language's file, and the human ones translate test.6h.
Flatten byLine(const TablePlace& place, const std::string& split, const std::string& language, Flatten rename) {
    const std::string set = split.empty() ? nameAndFolder(place).filename().string() : split;
    return [=, rename = std::move(rename)](Record record) {
        const std::string group = fmt::format("{}:{}", set.substr(0, set.find(".human")), record.line);
        std::vector<Record> rows = rename(std::move(record));
        for (Record& row : rows) {
            const std::string own = take(row, "language");
            row =
                with(row, {{"split", split}, {"language", own.empty() ? language : own}, {"translation_group", group}});
        }
        return rows;
    };
}

std::vector<Record> xfever(Record record) {
    const std::string page = take(record, "page");
    record.cells.push_back({"evidence_source", page});
    constexpr std::string_view joint = "[SEP]";
    Record english = with(record, {{"language", "en"}});
    bool joined = false;
    for (std::size_t i = 0; i < record.cells.size(); ++i) {
        std::string& text = record.cells[i].text;
        if (const std::size_t at = text.find(joint); at != std::string::npos) {
            english.cells[i + 1].text = trimmed(text.substr(0, at));
            text = std::string(trimmed(std::string_view(text).substr(at + joint.size())));
            joined = true;
        }
    }
    return joined ? std::vector{english, record} : std::vector{record};
}

Flatten renaming(const std::vector<std::pair<std::string, std::string>>& names) {
    return [names](Record record) {
        for (const auto& [from, to] : names) {
            for (Cell& cell : record.cells) {
                cell.name = cell.name == from ? to : cell.name;
            }
        }
        return std::vector{std::move(record)};
    };
}

bool isXnliRow(const Record& record) {
    static const std::set<std::string> labels{"entailment", "neutral", "contradiction"};
    return !record.problem.empty() || (record.cells.size() == 3 && labels.contains(record.cells[2].text));
}

Layout guarded(const std::string& name, Flatten flatten) {
    return {name, [name, flatten = std::move(flatten)](Record record) {
                const std::int64_t line = record.line;
                try {
                    return record.problem.empty() ? flatten(std::move(record)) : std::vector{record};
                } catch (const Json::exception&) {
                    return std::vector{Record{line, {}, "it does not follow the layout of " + name}};
                }
            }};
}

}  // namespace

std::string TablePlace::split() const {
    return lastWordAmong(part.empty() ? file.filename() : fs::path(part), {"train", "dev", "test"});
}

Layout findLayout(std::span<const Record> head, bool named, const TablePlace& place, const ReadOptions& options,
                  const Task& task) {
    const auto holds = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(head, [&](const Record& record) { return has(record, names); });
    };
    const fs::path path = nameAndFolder(place);
    if (holds({"claim", "positive_evidence"}) && !holds({"evidence"})) {
        return guarded("FaVIQ", faviq);
    }
    if (holds({"colloquial_claims", "evidences", "fever_label"})) {
        return guarded("Colloquial Claims", colloquial);
    }
    if (holds({"claim_id", "claim_label", "evidences"})) {
        return guarded("Climate-FEVER", climateFever);
    }
    if (holds({"claim", "evidence", "cited_doc_ids"})) {
        const auto corpus = std::make_shared<SciFactCorpus>(readSciFactCorpus(place.file, place.part, task));
        return guarded(sciFactLayout, [corpus, marked = options.marked](Record record) {
            return sciFact(std::move(record), *corpus, marked);
        });
    }
    const std::string language = lastWordAmong(
        path, {"ar", "bg", "de", "el", "en", "es", "fr", "hi", "id", "ja", "ru", "sw", "th", "tr", "ur", "vi", "zh"});
    if (holds({"id", "claim", "evidence", "page", "label"}) && !holds({"question"}) && !place.split().empty() &&
        path.extension() == ".jsonl" && (!language.empty() || repeatsOtherParts(path))) {
        const std::string stem = path.stem();
        return guarded("XFEVER", byLine(place, stem.starts_with("test.6h") ? stem : place.split(), language, xfever));
    }
    if (holds({"language", "sentence1", "sentence2", "promptID", "pairID"})) {
        return guarded(
            "XNLI", renaming({{"sentence1", "premise"}, {"sentence2", "hypothesis"}, {"pairID", "translation_group"}}));
    }
    if (!named && path.extension() == ".tsv" && options.columns.empty() && !head.empty() &&
        std::ranges::all_of(head, isXnliRow)) {
        const auto names = renaming({{"column 1", "premise"}, {"column 2", "hypothesis"}, {"column 3", "label"}});
        return guarded("XNLI", byLine(place, place.split(), language, names));
    }
    return {};
}

bool repeatsOtherParts(const std::string& part) {
    return std::ranges::any_of(fs::path(part).parent_path(),
                               [](const fs::path& folder) { return folder == "para" || folder == "cross_validation"; });
}

}  // namespace li4
