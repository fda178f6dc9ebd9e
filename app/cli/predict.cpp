#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/formats.h"
#include "app/cli/mapping_options.h"
#include "core/library/model_library.h"
#include "core/verify/evaluate.h"

namespace li4 {

namespace {

struct Arguments {
    std::string data;
    std::string model;
    std::string longRows;
    bool twoWay = false;
    MappingOptions mapping;

    void addTo(Command& command) {
        command.required("DATA", &data, "A file or a data set of the workspace, with :SPLIT for one split")
            .option("--model", &model, modelHelp)
            .option("--long", &longRows, "Read rows that are too long for the model by passage, or cut them",
                    {.choices = {"passages", "truncate"}});
        mapping.addTo(command);
    }

    [[nodiscard]] LongRows longRowsRule() const {
        if (longRows.empty()) {
            return LongRows::Usual;
        }
        return longRows == "truncate" ? LongRows::Truncate : LongRows::Passages;
    }
};

Json columnsOf(const Example& example) {
    Json row{
        {"id", example.id}, {"claim", example.claim}, {"evidence", example.evidence()}, {"question", example.question}};
    row["label"] = example.label ? Json(nameOf(*example.label)) : Json();
    for (const auto& [name, value] :
         {std::pair{"split", example.split}, {"language", example.language}, {"group", example.group}}) {
        if (!value.empty()) {
            row[name] = value;
        }
    }
    for (const auto& [name, value] : example.columns) {
        row[name] = value;
    }
    return row;
}

void printPrediction(const Context& context, const Example& example, const Prediction& prediction) {
    for (const std::string& warning : prediction.warnings) {
        printNote(oneLine(fmt::format("Row {}: {}", example.id, warning)));
    }
    if (context.json()) {
        printJson({{"id", example.id},
                   {"verdict", nameOf(prediction.verdict)},
                   {"probabilities", toJson(prediction.probabilities)},
                   {"row", columnsOf(example)}});
    } else {
        printLine(fmt::format("{}\t{}\t{}\t{}", oneLine(example.id), nameOf(prediction.verdict),
                              percent(std::ranges::max(prediction.probabilities)), oneLine(example.claim)));
    }
}

void runPredict(Context& context, const Arguments& arguments) {
    const LoadedData data = arguments.mapping.loadWithoutNeedOfLabels(context, arguments.data);
    const auto model = context.models().open(arguments.model, context.task());
    const std::vector<Prediction> predictions =
        predict(*model, data.examples, arguments.longRowsRule(), context.task());
    for (std::size_t row = 0; row < predictions.size(); ++row) {
        printPrediction(context, data.examples[row], predictions[row]);
    }
}

void runEval(Context& context, const Arguments& arguments) {
    LoadedData data = arguments.mapping.load(context, arguments.data);
    const std::string split = data.name;
    const auto model = context.models().open(arguments.model, context.task());
    const Evaluation evaluation =
        evaluate(*model, std::move(data), {arguments.longRowsRule(), arguments.twoWay}, context.task());
    printWarnings(evaluation.warnings);
    context.json() ? printJson(toJson(evaluation.metrics, split)) : printLine(toText(evaluation.metrics, split));
}

}  // namespace

void addPredictCommands(Command& program, Context& context) {
    const auto forPredict = std::make_shared<Arguments>();
    Command predict = program.subcommand("predict", "Give a verdict on every row of a data set");
    forPredict->addTo(predict);
    predict.action([&context, forPredict] { runPredict(context, *forPredict); });

    const auto forEval = std::make_shared<Arguments>();
    Command eval = program.subcommand("eval", "Score a model on labelled rows");
    forEval->addTo(eval);
    eval.option("--two-way", &forEval->twoWay, "Score supported against refuted only, as for a set without NEUTRAL")
        .action([&context, forEval] { runEval(context, *forEval); });
}

}  // namespace li4
