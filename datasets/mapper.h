#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "datasets/example.h"
#include "datasets/read_options.h"
#include "datasets/read_report.h"

namespace li4 {

/// Turns the records of one table into examples. Spaces around a value are dropped, as formats differ in keeping them.
class Mapper {
public:
    /// `columns` are those of the first rows. The labels that it meets are counted in `labels`.
    Mapper(const ReadOptions& options, const std::vector<std::string>& columns, std::vector<LabelValue>& labels);

    [[nodiscard]] const std::map<Field, std::string>& mapping() const { return mapping_; }
    /// What the user must say before the table can be read. Empty if nothing.
    [[nodiscard]] const std::string& question() const { return question_; }
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

    /// Returns why the record is no example, or nothing.
    std::string map(Record record, Example& example);

private:
    void chooseNamed(Field field, const std::string& name, const std::vector<std::string>& columns);
    void chooseUsual(Field field, const std::vector<std::string>& columns);
    void askForTheRest(const std::vector<std::string>& columns);
    std::optional<Field> fieldOf(const std::string& column);
    std::string fill(Field field, Cell cell, Example& example);
    std::string fillLabel(std::string_view text, Example& example);
    [[nodiscard]] LabelValue meaningOf(std::string_view text) const;

    const ReadOptions& options_;
    std::vector<LabelValue>& labels_;
    std::map<Field, std::string> mapping_;
    std::unordered_map<std::string, std::optional<Field>> fields_;
    std::string question_;
    std::vector<std::string> notes_;
};

}  // namespace li4
