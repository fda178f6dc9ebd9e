#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "datasets/example.h"

namespace li4 {

struct PredictedRow {
    std::string verdict;
    std::vector<float> probabilities;  ///< Indexed by Label.
};

/// Gives one prediction for each of some rows.
using Predictor = std::function<std::vector<PredictedRow>(const std::vector<Example>&)>;

/// Writes rows so that readExamples() gives them back, and returns how many. The format follows the file's name.
/// With a predictor, its answers follow in columns named predicted_*, or predicted_2_* if the rows have those.
std::int64_t writeExamples(const std::filesystem::path& path, const ExampleSource& rows, const Predictor& predict = {});

}  // namespace li4
