#pragma once

#include "app/cli/console.h"
#include "core/analysis/metrics.h"

/// How verdicts and scores are printed.
namespace li4 {

/// A fraction as "72.4%".
std::string percent(double fraction);

/// The shortest number that reads back as the float, where a plain conversion would print seventeen digits.
Json toJson(float value);
Json toJson(const Probabilities& probabilities);
Json toJson(const Metrics& metrics, const std::string& split);

/// "SUPPORTED 3.1%, REFUTED 91.0%, NEUTRAL 5.9%"
std::string toText(const Probabilities& probabilities);
/// Several lines, with the confusion matrix.
std::string toText(const Metrics& metrics, const std::string& split);

void printWarnings(const std::vector<std::string>& warnings);

}  // namespace li4
