#include "core/library/checkpoint_labels.h"

#include <fmt/format.h>

#include <algorithm>

#include "datasets/fields.h"

namespace li4 {

bool couldGiveVerdicts(const std::vector<std::string>& classNames) {
    return classNames.size() >= 2 && classNames.size() <= allLabels.size();
}

std::optional<std::vector<Label>> labelsOfClasses(const std::vector<std::string>& classNames) {
    std::vector<Label> labels;
    for (const std::string& name : classNames) {
        const std::optional<Label> label = usualLabel(name);
        if (!label || std::ranges::count(labels, *label) > 0) {
            return std::nullopt;
        }
        labels.push_back(*label);
    }
    return couldGiveVerdicts(classNames) ? std::optional(labels) : std::nullopt;
}

LabelsNeeded::LabelsNeeded(const std::string& model, std::vector<std::string> classNames)
    : Error(fmt::format(
          "{} calls its outputs {}, which does not say which verdict each one is. Import it with its labels in that "
          "order, on the Models page or as in: li4 models import MODEL --name NAME --labels {}",
          model, fmt::join(classNames, ", "),
          classNames.size() == 2 ? "refuted,supported" : "refuted,neutral,supported")),
      classNames_(std::move(classNames)) {}

std::vector<Label> requireLabels(const std::string& model, const std::vector<std::string>& classNames) {
    if (!couldGiveVerdicts(classNames)) {
        throw Error(fmt::format("{} is an encoder without a head that gives verdicts. Train one on it first.", model));
    }
    if (auto labels = labelsOfClasses(classNames)) {
        return *labels;
    }
    throw LabelsNeeded(model, classNames);
}

}  // namespace li4
