#pragma once

#include <vector>

#include "datasets/example.h"

namespace li4 {

/// The model-labelled examples on which the starter model is fitted: the split "train", then "dev".
std::vector<Example> starterExamples();

}  // namespace li4
