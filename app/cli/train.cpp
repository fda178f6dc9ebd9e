#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/formats.h"
#include "app/cli/mapping_options.h"
#include "app/cli/plan_options.h"
#include "app/cli/training_report.h"
#include "core/train/config_file.h"
#include "core/train/estimate.h"
#include "core/train/trainings.h"

namespace li4 {

namespace {

struct Arguments {
    Arguments(Command& command, PlanOptions::Runs runs) : options(command, runs) {
        command.option("--estimate", &estimateOnly, "Only say how much time, memory and disk it would take")
            .option("--save-config", &configTarget, "Only write the plan to this file, for --config")
            .option("--point", &point, "Run only this point of a sweep, counted from 0");
        mapping.addTo(command);
    }

    PlanOptions options;
    MappingOptions mapping;
    bool estimateOnly = false;
    std::string configTarget;
    std::optional<int> point;
};

void executeAndReport(Context& context, const Booking& booking) {
    try {
        const Training training = execute(context.models(), booking, context.task());
        printTraining(context, training);
        if (std::ranges::count(training.runs, RunState::Failed, &Run::state) > 0) {
            throw Error("The training failed.");
        }
    } catch (const Cancelled&) {
        throw Error(fmt::format("\"{}\" was interrupted, and is saved. Go on with it by giving its name to li4 resume.",
                                booking.training.plan.name));
    }
}

void printEstimate(const Context& context, const Estimate& estimate) {
    context.json() ? printJson({{"seconds", estimate.seconds},
                                {"memory_bytes", estimate.memoryBytes},
                                {"disk_bytes", estimate.diskBytes}})
                   : printLine(estimate.text());
}

void run(Context& context, const Arguments& arguments) {
    ModelLibrary& models = context.models();
    const Plan plan = arguments.options.plan(models.device());
    if (plan.name.empty() || plan.train.empty()) {
        throw UsageError("--name and --train are required, unless --config gives them.");
    }
    requireValid(plan);
    TrainingRows rows;
    arguments.mapping.read([&](const ReadOptions& options) {
        rows = loadTrainingRows(context.workspace(), plan, context.task(), options);
        return std::vector<std::string>();
    });
    if (!arguments.configTarget.empty()) {
        writeConfigFile(arguments.configTarget, models, plan, rows, context.task());
        printNote(fmt::format("Saved, with its data beside it. Points: {}.", variantsOf(plan).size()));
    } else if (arguments.estimateOnly) {
        printEstimate(context, estimate(models, plan, rows, context.task()));
    } else {
        const Booking booking = book(models, plan, rows, context.task(), arguments.point);
        printWarnings(booking.training.warnings);
        if (!arguments.point) {
            printNote(estimate(models, plan, rows, context.task()).text());
        }
        rows = {};
        executeAndReport(context, booking);
    }
}

void addPlanCommand(Command command, PlanOptions::Runs runs, Context& context) {
    const auto arguments = std::make_shared<Arguments>(command, runs);
    command.action([&context, arguments] { run(context, *arguments); });
}

}  // namespace

void addTrainCommands(Command& program, Context& context) {
    addPlanCommand(program.subcommand("train", "Train a model"), PlanOptions::Runs::One, context);
    addPlanCommand(program.subcommand("sweep", "Train for several k and seeds, and compare"), PlanOptions::Runs::Sweep,
                   context);

    const auto name = std::make_shared<std::string>();
    program.subcommand("resume", "Go on with an interrupted run or sweep")
        .required("NAME", name.get(), "Its name")
        .action([&context, name] { executeAndReport(context, bookAgain(context.workspace(), *name)); });
}

}  // namespace li4
