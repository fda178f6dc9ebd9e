#pragma once

#include <string>

#include "base/task.h"
#include "datasets/write.h"

namespace li4 {

class ModelLibrary;

/// A model's predictions for an export, as `li4 predict` gives them. The task must outlive it.
Predictor predictorOf(ModelLibrary& models, const std::string& model, const Task& task);

struct CutRows {
    std::int64_t rows = 0;
    std::int64_t cut = 0;  ///< Those that are longer than the model reads in one pass.
    int tokenLimit = 0;

    [[nodiscard]] double share() const { return rows == 0 ? 0 : static_cast<double>(cut) / static_cast<double>(rows); }
    [[nodiscard]] std::string text() const;
};

CutRows countCutRows(ModelLibrary& models, const std::string& model, const ExampleSource& rows, const Task& task);

}  // namespace li4
