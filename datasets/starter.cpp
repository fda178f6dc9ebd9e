#include "datasets/starter.h"

#include <stdexcept>

#include "datasets/mapper.h"
#include "datasets/tables/json.h"

namespace li4 {

namespace embedded {
extern const std::string_view starterTrain;
extern const std::string_view starterDev;
}  // namespace embedded

std::vector<Example> starterExamples() {
    const ReadOptions options;
    std::vector<LabelValue> labels;
    Mapper mapper(options, {"claim"}, labels);
    std::vector<Example> examples;
    for (const auto& [split, text] : {std::pair{"train", embedded::starterTrain}, {"dev", embedded::starterDev}}) {
        const Records records = jsonRecords(std::make_shared<TextInput>(text));
        while (std::optional<Record> record = records.next()) {
            if (!mapper.map(std::move(*record), examples.emplace_back(Example{.split = split})).empty()) {
                throw std::logic_error("A starter example cannot be read.");
            }
        }
    }
    return examples;
}

}  // namespace li4
