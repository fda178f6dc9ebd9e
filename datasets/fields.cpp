#include "datasets/fields.h"

#include <map>

#include "base/error.h"
#include "datasets/text.h"

namespace li4 {

std::string nameOf(Field field) {
    return std::array{"id", "claim", "evidence", "source", "question", "label", "split", "language", "group"}.at(
        static_cast<std::size_t>(field));
}

std::string textOf(const Example& example, Field field) {
    switch (field) {
        case Field::Id:
            return example.id;
        case Field::Claim:
            return example.claim;
        case Field::Evidence:
            return example.evidence();
        case Field::Source:
            return example.passages.empty() ? "" : example.passages[0].source;
        case Field::Question:
            return example.question;
        case Field::Label:
            return example.label ? std::string(nameOf(*example.label)) : "";
        case Field::Split:
            return example.split;
        case Field::Language:
            return example.language;
        case Field::Group:
            return example.group;
    }
    return {};
}

const std::vector<std::string>& usualNames(Field field) {
    static const std::array<std::vector<std::string>, allFields.size()> names{{
        {"id", "pair_id", "example_id", "uid"},
        {"claim", "hypothesis", "statement", "claim_text", "claims"},
        {"evidence", "premise", "context", "evidence_text", "passage", "passages", "evidences"},
        {"evidence_source"},
        {"question"},
        {"label", "gold_label", "verdict", "labels"},
        {"split", "data_split"},
        {"language", "lang"},
        {"translation_group"},
    }};
    return names.at(static_cast<std::size_t>(field));
}

std::optional<Field> usualField(std::string_view column) {
    static const std::map<std::string, Field> fields = [] {
        std::map<std::string, Field> byKeyword;
        for (const Field field : allFields) {
            for (const std::string& name : usualNames(field)) {
                byKeyword[keywordOf(name)] = field;
            }
        }
        return byKeyword;
    }();
    const auto found = fields.find(keywordOf(column));
    return found == fields.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Label> usualLabel(std::string_view text) {
    static const std::array<std::vector<std::string_view>, allLabels.size()> spellings{{
        {"supported", "supports", "support", "entailment", "entails", "entailed"},
        {"refuted", "refutes", "refute", "contradiction", "contradicts", "contradict", "contradicted", "contradictory"},
        {"neutral", "notenoughinfo", "notenoughinformation", "notenoughevidence", "nei", "noinfo"},
    }};
    const std::string keyword = keywordOf(text);
    for (const Label label : allLabels) {
        for (const std::string_view spelling : spellings.at(indexOf(label))) {
            if (spelling == keyword) {
                return label;
            }
        }
    }
    return std::nullopt;
}

std::optional<Label> parseLabel(std::string_view text) {
    const std::optional<Label> label = usualLabel(text);
    if (!label && keywordOf(text) != "none") {
        throw UsageError(inQuotes(text) + " is no label. Use SUPPORTED, REFUTED, NEUTRAL or none.");
    }
    return label;
}

std::string splitName(std::string_view text) {
    static const std::map<std::string, std::string> usual{
        {"train", "train"}, {"training", "train"}, {"dev", "dev"},   {"development", "dev"}, {"val", "dev"},
        {"valid", "dev"},   {"validation", "dev"}, {"test", "test"}, {"testing", "test"}};
    const auto found = usual.find(folded(text));
    return found == usual.end() ? std::string(trimmed(text)) : found->second;
}

}  // namespace li4
