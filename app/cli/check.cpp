#include "core/verify/check.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/formats.h"
#include "core/library/model_library.h"
#include "datasets/document.h"

namespace li4 {

namespace {

struct Arguments {
    Example example;
    std::vector<std::string> texts, files;
    std::string model;
};

Json toJson(const CheckResult& result) {
    Json passages = Json::array();
    for (const JudgedPassage& passage : result.passages) {
        passages.push_back({{"text", passage.text},
                            {"source", passage.source},
                            {"verdict", nameOf(passage.verdict)},
                            {"probabilities", li4::toJson(passage.probabilities)}});
    }
    Json gates = Json::array();
    for (const GateValues& gate : result.gates) {
        Json values = Json::array();
        for (const float value : gate.values) {
            values.push_back(li4::toJson(value));
        }
        gates.push_back({{"call", gate.call}, {"gate", gate.gate}, {"values", std::move(values)}});
    }
    return {{"verdict", nameOf(result.verdict)},
            {"probabilities", li4::toJson(result.probabilities)},
            {"passages", std::move(passages)},
            {"gates", std::move(gates)},
            {"warnings", result.warnings}};
}

void printText(const CheckResult& result) {
    printLine(fmt::format("{}\n{}", nameOf(result.verdict), toText(result.probabilities)));
    for (const JudgedPassage& passage : result.passages) {
        if (passage.verdict != Label::Neutral || &passage == &result.passages.front()) {
            printLine(fmt::format("\n{}: {} {}\n  {}", oneLine(passage.source), nameOf(passage.verdict),
                                  percent(passage.probabilities[indexOf(passage.verdict)]), oneLine(passage.text)));
        }
    }
}

void run(Context& context, Arguments& arguments) {
    Example& example = arguments.example;
    requireClaim(example);
    for (const std::string& text : arguments.texts) {
        example.passages.push_back({text, fmt::format("evidence {}", example.passages.size() + 1)});
    }
    for (const std::string& file : arguments.files) {
        example.passages.push_back(readDocument(file));
    }
    const CheckResult result = check(*context.models().open(arguments.model, context.task()), example, context.task());
    printWarnings(result.warnings);
    context.json() ? printJson(toJson(result)) : printText(result);
}

}  // namespace

void addCheckCommand(Command& program, Context& context) {
    const auto arguments = std::make_shared<Arguments>();
    program.subcommand("check", "Check one claim against evidence")
        .required("--claim", &arguments->example.claim, "The statement to check")
        .option("--evidence", &arguments->texts, "A passage of evidence; repeat for more")
        .option("--evidence-file", &arguments->files, "A text file of evidence; repeat for more")
        .option("--question", &arguments->example.question, "The question that the claim answers")
        .option("--model", &arguments->model, modelHelp)
        .action([&context, arguments] { run(context, *arguments); });
}

}  // namespace li4
