#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/formats.h"
#include "app/cli/training_report.h"
#include "core/train/import_runs.h"
#include "core/train/run_store.h"
#include "core/train/trainings.h"

namespace li4 {

namespace {

void printCurve(Context& context, const std::string& name) {
    const RunStore store(context.workspace());
    const Training training = store.get(name);
    const auto run = std::ranges::find(training.runs, name, [](const Run& one) { return one.variant.name; });
    if (run == training.runs.end()) {
        throw UsageError(fmt::format("\"{}\" is a sweep. Name one of its runs.", name));
    }
    const auto maybe = [](const std::optional<double>& value) { return value ? Json(*value) : Json(); };
    for (bool first = true; const CurvePoint& point : store.curve(*run)) {
        const Json row{{"step", point.step},
                       {"epoch", point.epoch},
                       {"loss", point.loss},
                       {"learning_rate", point.learningRate},
                       {"rows_per_second", point.rowsPerSecond},
                       {"memory_bytes", point.memoryBytes},
                       {"gate_saturation", maybe(point.gateSaturation)},
                       {"gate_spread", maybe(point.gateSpread)},
                       {"dev_accuracy", maybe(point.devAccuracy)},
                       {"dev_macro_f1", maybe(point.devMacroF1)}};
        if (context.json()) {
            printJson(row);
            continue;
        }
        std::string names;
        std::string values;
        for (const auto& [key, value] : row.items()) {
            names += "\t" + key;
            values += "\t" + (value.is_null() ? "" : value.dump());
        }
        printLine((std::exchange(first, false) ? names.substr(1) + "\n" : "") + values.substr(1));
    }
}

}  // namespace

void addRunsCommands(Command& program, Context& context) {
    Command runs = program.subcommand("runs", "List the runs, or show, import or delete them");
    const auto name = std::make_shared<std::string>();
    runs.subcommand("show", "The results of a run or a sweep")
        .required("NAME", name.get(), "Its name")
        .action([&context, name] { printTraining(context, RunStore(context.workspace()).get(*name)); });
    runs.subcommand("curve", "A run's loss, speed, gate health and dev scores, step by step")
        .required("NAME", name.get(), "Its name")
        .action([&context, name] { printCurve(context, *name); });
    runs.subcommand("delete", "Delete a run or a sweep, and keep its model")
        .required("NAME", name.get(), "Its name")
        .action([&context, name] { deleteTraining(context.workspace(), *name); });

    const auto folders = std::make_shared<std::vector<std::string>>();
    runs.subcommand("import", "Bring in the runs and models of workspaces that were trained in elsewhere")
        .required("FOLDER", folders.get(), "One or more workspace folders")
        .action([&context, folders] {
            for (const std::string& folder : *folders) {
                const ImportedRuns imported = importRuns(context.models(), folder, context.task());
                printWarnings(imported.warnings);
                for (const Training& training : imported.trainings) {
                    printRuns(context, training);
                }
            }
        });

    runs.actionWithoutSubcommand([&context] {
        for (const Training& training : RunStore(context.workspace()).trainings()) {
            printRuns(context, training);
        }
    });
}

}  // namespace li4
