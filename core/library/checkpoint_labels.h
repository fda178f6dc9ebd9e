#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/label.h"

namespace li4 {

/// Whether a classifier with these outputs could give verdicts, once it is known which is which.
bool couldGiveVerdicts(const std::vector<std::string>& classNames);

/// The label of each output of a checkpoint's classifier, if its class names leave no doubt.
std::optional<std::vector<Label>> labelsOfClasses(const std::vector<std::string>& classNames);

/// A classifier's outputs have names such as LABEL_0, and only the user can say what they mean.
class LabelsNeeded : public Error {
public:
    LabelsNeeded(const std::string& model, std::vector<std::string> classNames);
    [[nodiscard]] const std::vector<std::string>& classNames() const { return classNames_; }

private:
    std::vector<std::string> classNames_;
};

/// As labelsOfClasses, but throws LabelsNeeded, or an Error if `model` has no head that could give verdicts.
std::vector<Label> requireLabels(const std::string& model, const std::vector<std::string>& classNames);

}  // namespace li4
