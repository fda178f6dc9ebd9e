#include "datasets/mapper.h"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "datasets/passages.h"
#include "datasets/text.h"

namespace li4 {

namespace {

/// More than this, and the column holds no labels.
constexpr std::size_t mostLabelValues = 40;

const std::string* findColumn(const std::vector<std::string>& columns, const std::string& name) {
    auto found = std::ranges::find(columns, name);
    found = found != columns.end() ? found : std::ranges::find(columns, keywordOf(name), keywordOf);
    return found == columns.end() ? nullptr : &*found;
}

std::string listOf(const std::vector<std::string>& columns) {
    constexpr std::size_t most = 30;
    std::string list;
    for (std::size_t i = 0; i < std::min(columns.size(), most); ++i) {
        list += (i == 0 ? "" : ", ") + inQuotes(columns[i]);
    }
    return list + (columns.size() > most ? " and more" : "");
}

std::string fillEvidence(Cell cell, Example& example) {
    if (std::optional<std::vector<Passage>> passages = parsePassages(cell.text)) {
        example.passages = std::move(*passages);
        tidyPassages(example.passages);
        const auto valid = [](const Passage& passage) { return isText(passage.text) && isText(passage.source); };
        return std::ranges::all_of(example.passages, valid) ? "" : notTextProblem;
    }
    if (cell.nested) {
        return "the evidence is neither a text nor a list of texts";
    }
    if (!cell.text.empty()) {
        example.passages.push_back({.text = std::move(cell.text)});
    }
    return "";
}

}  // namespace

Mapper::Mapper(const ReadOptions& options, const std::vector<std::string>& columns, std::vector<LabelValue>& labels)
    : options_(options), labels_(labels) {
    for (const auto& [field, name] : options.columns) {
        chooseNamed(field, name, columns);
    }
    for (const Field field : allFields) {
        if (!options.columns.contains(field)) {
            chooseUsual(field, columns);
        }
    }
    askForTheRest(columns);
}

void Mapper::chooseNamed(Field field, const std::string& name, const std::vector<std::string>& columns) {
    if (name.empty()) {
        return;
    }
    const std::string* column = findColumn(columns, name);
    if (column == nullptr) {
        question_ = fmt::format("it has no column {}. Its columns are {}.", inQuotes(name), listOf(columns));
    } else if (const auto [entry, added] = fields_.emplace(*column, field); added) {
        mapping_[field] = *column;
    } else {
        question_ = fmt::format("the column {} cannot be both the {} and the {}.", inQuotes(name),
                                nameOf(*entry->second), nameOf(field));
    }
}

void Mapper::chooseUsual(Field field, const std::vector<std::string>& columns) {
    for (const std::string& name : usualNames(field)) {
        const std::string* column = findColumn(columns, name);
        if (column == nullptr || fields_.contains(*column)) {
            continue;
        }
        const auto [chosen, first] = mapping_.emplace(field, *column);
        fields_[*column] = first ? std::optional(field) : std::nullopt;
        if (!first) {
            notes_.push_back(fmt::format("The {} is read from {}, and {} is kept as another column.", nameOf(field),
                                         inQuotes(chosen->second), inQuotes(*column)));
        }
    }
}

void Mapper::askForTheRest(const std::vector<std::string>& columns) {
    const auto unused = [&](const std::string& name) {
        const std::string* column = findColumn(columns, name);
        return column != nullptr && !fields_.contains(*column);
    };
    const bool lacksEvidence = !mapping_.contains(Field::Evidence) && !options_.columns.contains(Field::Evidence);
    if (!question_.empty()) {
        return;
    }
    if ((lacksEvidence || !mapping_.contains(Field::Claim)) && (unused("sentence1") || unused("sentence2"))) {
        question_ =
            "either of sentence1 and sentence2 could be the claim. Say which is the claim and which the evidence.";
    } else if (!mapping_.contains(Field::Claim)) {
        question_ = fmt::format("no column has a usual name for the claim. Its columns are {}. Say which is which.",
                                listOf(columns));
    } else if (lacksEvidence && fields_.size() < columns.size()) {
        notes_.emplace_back("No column has a usual name for the evidence, so the rows have none.");
    }
}

/// In JSON, a key may first appear far down the file, or in another letter case.
std::optional<Field> Mapper::fieldOf(const std::string& column) {
    if (const auto known = fields_.find(column); known != fields_.end()) {
        return known->second;
    }
    std::optional<Field> field = usualField(column);
    if (field && (options_.columns.contains(*field) ||
                  keywordOf(mapping_.emplace(*field, column).first->second) != keywordOf(column))) {
        field.reset();
    }
    return fields_[column] = field;
}

std::string Mapper::map(Record record, Example& example) {
    std::bitset<allFields.size()> filled;
    std::optional<Cell> source;
    for (Cell& cell : record.cells) {
        if (!isText(cell.text) || cell.name.find('\0') != std::string::npos) {
            return notTextProblem;
        }
        trim(cell.text);
        const std::optional<Field> field = fieldOf(cell.name);
        if (!field || filled[static_cast<std::size_t>(*field)]) {
            example.columns.emplace_back(std::move(cell.name), std::move(cell.text));
            continue;
        }
        filled.set(static_cast<std::size_t>(*field));
        if (field == Field::Source) {
            source = std::move(cell);
        } else if (std::string problem = fill(*field, std::move(cell), example); !problem.empty()) {
            return problem;
        }
    }
    if (source && example.passages.empty() && !source->text.empty()) {
        example.columns.emplace_back(source->name, source->text);
    }
    for (Passage& passage : example.passages) {
        if (source && passage.source.empty()) {
            passage.source = source->text;
        }
        if (options_.titles && !passage.source.empty()) {
            passage.text = passage.source + " : " + passage.text;
        }
    }
    if (fields_.size() > limits::columns) {
        return tooManyColumnsProblem;
    }
    return example.claim.empty() ? "the claim is empty" : "";
}

std::string Mapper::fill(Field field, Cell cell, Example& example) {
    if (field == Field::Evidence) {
        return fillEvidence(std::move(cell), example);
    }
    if (cell.nested && field != Field::Id) {
        return fmt::format("the {} is a list or an object, not a text", nameOf(field));
    }
    switch (field) {
        case Field::Label:
            return fillLabel(cell.text, example);
        case Field::Claim:
            example.claim = std::move(cell.text);
            break;
        case Field::Question:
            example.question = std::move(cell.text);
            break;
        case Field::Split:
            example.split = splitName(cell.text);
            break;
        case Field::Language:
            example.language = std::move(cell.text);
            break;
        case Field::Group:
            example.group = std::move(cell.text);
            break;
        default:
            example.id = std::move(cell.text);
    }
    return "";
}

std::string Mapper::fillLabel(std::string_view text, Example& example) {
    if (text.empty()) {
        return "";
    }
    auto value = std::ranges::find(labels_, text, &LabelValue::text);
    if (value == labels_.end()) {
        LabelValue meaning = meaningOf(text);
        if (labels_.size() == mostLabelValues) {
            example.label = meaning.label;
            return meaning.understood ? "" : "the label is not known (is this the column of labels?)";
        }
        value = labels_.insert(value, std::move(meaning));
    }
    ++value->rows;
    example.label = value->label;
    return value->understood ? "" : fmt::format("the meaning of the label {} is not known", inQuotes(text));
}

LabelValue Mapper::meaningOf(std::string_view text) const {
    const std::string keyword = keywordOf(text);
    for (const auto& [written, label] : options_.labels) {
        if (keywordOf(written) == keyword || (numberOf(written) && numberOf(written) == numberOf(text))) {
            return {std::string(text), 0, true, label};
        }
    }
    std::optional<Label> label = usualLabel(text);
    // Elsewhere than beside a hypothesis, "n" could as well mean no.
    if (const std::size_t initial = std::string_view("ecn").find(keyword);
        keyword.size() == 1 && initial != std::string_view::npos &&
        keywordOf(mapping_.at(Field::Claim)) == "hypothesis") {
        label = allLabels.at(initial);
    }
    return {std::string(text), 0, label.has_value(), label};
}

}  // namespace li4
