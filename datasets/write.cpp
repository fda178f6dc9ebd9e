#include "datasets/write.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "datasets/fields.h"
#include "datasets/passages.h"
#include "datasets/tables/header.h"
#include "datasets/tables/table_writer.h"
#include "datasets/text.h"

namespace li4 {

namespace {

/// Several passages need a list, and so does one that would be taken for a list.
bool needsList(const std::vector<Passage>& passages) {
    return passages.size() > 1 || (passages.size() == 1 && parsePassages(passages[0].text));
}

Cell cellOf(const Example& example, Field field) {
    const std::string& name = usualNames(field).front();
    if ((field == Field::Evidence || field == Field::Source) && needsList(example.passages)) {
        return field == Field::Evidence ? Cell{name, formatPassages(example.passages), true} : Cell{name};
    }
    return {name, textOf(example, field), field == Field::Label && !example.label};
}

/// The columns of a file, found by a first pass over its rows.
class Columns {
public:
    Columns(const ExampleSource& rows, bool predicted) {
        std::vector<std::string> others;
        rows([&](const Example& example) {
            for (const Field field : allFields) {
                if (!fields_.contains(field) && !cellOf(example, field).text.empty()) {
                    fields_.insert(field);
                }
            }
            for (const auto& column : example.columns) {
                if (places_.emplace(column.first, others.size()).second) {
                    others.push_back(column.first);
                }
            }
        });
        nameOthers(others);
        if (predicted) {
            namePredictions();
        }
    }

    [[nodiscard]] std::vector<Cell> cells(const Example& example, const PredictedRow* prediction) const {
        std::vector<Cell> cells;
        cells.reserve(fields_.size() + names_.size());
        for (const Field field : fields_) {
            cells.push_back(cellOf(example, field));
        }
        for (const std::string& name : names_) {
            cells.push_back({name});
        }
        for (const auto& [name, value] : example.columns) {
            cells[fields_.size() + places_.at(name)].text = value;
        }
        if (prediction != nullptr) {
            const std::span predicted = std::span(cells).last(1 + allLabels.size());
            predicted[0].text = prediction->verdict;
            for (std::size_t i = 0; i < allLabels.size(); ++i) {
                predicted[1 + i].nested = true;
                if (i < prediction->probabilities.size()) {
                    predicted[1 + i].text = fmt::format("{:.4f}", prediction->probabilities[i]);
                }
            }
        }
        return cells;
    }

private:
    /// A field's column comes first and has its most telling name, so none of the user's is read back in its place.
    void nameOthers(const std::vector<std::string>& others) {
        for (const std::string& name : others) {
            if (const std::optional<Field> field = usualField(name)) {
                fields_.insert(*field);
            }
        }
        for (const std::string& own : others) {
            names_.push_back(unusedName(isBlank(own) ? "unnamed" : own, [&](const std::string& name) {
                const std::optional<Field> field = usualField(name);
                return (field && keywordOf(name) == keywordOf(usualNames(*field).front())) ||
                       (name != own && places_.contains(name)) || std::ranges::count(names_, name) > 0;
            }));
        }
    }

    void namePredictions() {
        for (int number = 1;; ++number) {
            const std::string prefix = number == 1 ? "predicted_" : fmt::format("predicted_{}_", number);
            std::vector<std::string> names{prefix + "label"};
            for (const Label label : allLabels) {
                names.push_back(prefix + folded(nameOf(label)));
            }
            if (std::ranges::find_first_of(names, names_, {}, keywordOf, keywordOf) == names.end()) {
                names_.insert(names_.end(), names.begin(), names.end());
                return;
            }
        }
    }

    std::set<Field> fields_{Field::Id, Field::Claim, Field::Evidence, Field::Question, Field::Label};
    std::map<std::string, std::size_t> places_;  ///< Of the user's columns, in names_.
    std::vector<std::string> names_;
};

}  // namespace

std::int64_t writeExamples(const std::filesystem::path& path, const ExampleSource& rows, const Predictor& predict) {
    const std::unique_ptr<TableWriter> writer = TableWriter::open(path);
    const Columns columns(rows, predict != nullptr);
    writer->header(columns.cells({}, nullptr));
    std::int64_t written = 0;
    forEachBatch(rows, [&](const std::vector<Example>& batch) {
        const std::vector<PredictedRow> predictions = predict ? predict(batch) : std::vector<PredictedRow>();
        for (std::size_t i = 0; i < batch.size(); ++i) {
            writer->row(columns.cells(batch[i], predict ? &predictions.at(i) : nullptr));
        }
        written += std::ssize(batch);
    });
    writer->finish();
    return written;
}

}  // namespace li4
