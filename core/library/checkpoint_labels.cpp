#include "core/library/checkpoint_labels.h"

#include <algorithm>

#include "datasets/fields.h"

namespace li4 {

std::optional<std::vector<Label>> labelsOfClasses(const std::vector<std::string>& classNames) {
    std::vector<Label> labels;
    for (const std::string& name : classNames) {
        const std::optional<Label> label = usualLabel(name);
        if (!label || std::ranges::count(labels, *label) > 0) {
            return std::nullopt;
        }
        labels.push_back(*label);
    }
    return labels.size() < 2 ? std::nullopt : std::optional(labels);
}

}  // namespace li4
