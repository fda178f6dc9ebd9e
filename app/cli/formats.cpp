#include "app/cli/formats.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace li4 {

std::string percent(double fraction) {
    return fmt::format("{:.1f}%", 100 * fraction);
}

Json toJson(float value) {
    return Json::parse(fmt::format("{}", value));
}

Json toJson(const Probabilities& probabilities) {
    Json object = Json::object();
    for (std::size_t label = 0; label < probabilities.size(); ++label) {
        object[std::string(nameOf(allLabels.at(label)))] = toJson(probabilities[label]);
    }
    return object;
}

Json toJson(const Metrics& metrics, const std::string& split) {
    Json confusion;
    for (const Label label : allLabels) {
        for (const Label verdict : allLabels) {
            confusion[std::string(nameOf(label))][std::string(nameOf(verdict))] =
                metrics.confusion.at(indexOf(label)).at(indexOf(verdict));
        }
    }
    return {{"split", split},
            {"rows", metrics.rows},
            {"accuracy", metrics.accuracy},
            {"macro_precision", metrics.macroPrecision},
            {"macro_recall", metrics.macroRecall},
            {"macro_f1", metrics.macroF1},
            {"ece", metrics.ece},
            {"confusion", confusion},
            {"conflicting", metrics.conflicting}};
}

std::string toText(const Probabilities& probabilities) {
    std::string text;
    for (std::size_t label = 0; label < probabilities.size(); ++label) {
        text +=
            fmt::format("{}{} {}", label > 0 ? ", " : "", nameOf(allLabels.at(label)), percent(probabilities[label]));
    }
    return text;
}

std::string toText(const Metrics& metrics, const std::string& split) {
    std::string text =
        fmt::format("{}, {} rows\n  accuracy {}, macro precision {}, recall {}, F1 {}, ECE {}\n", oneLine(split),
                    metrics.rows, percent(metrics.accuracy), percent(metrics.macroPrecision),
                    percent(metrics.macroRecall), percent(metrics.macroF1), percent(metrics.ece));
    constexpr std::string_view row = "  {:<16}{:>10}{:>10}{:>10}";
    text +=
        fmt::format(row, "label \\ verdict", nameOf(Label::Supported), nameOf(Label::Refuted), nameOf(Label::Neutral));
    for (const Label label : allLabels) {
        const auto& counts = metrics.confusion.at(indexOf(label));
        text += "\n" + fmt::format(row, nameOf(label), counts[0], counts[1], counts[2]);
    }
    if (metrics.conflicting > 0) {
        text += fmt::format("\n  CONFLICTING, counted as wrong: {}", metrics.conflicting);
    }
    return text;
}

void printWarnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        printNote(oneLine(warning));
    }
}

}  // namespace li4
