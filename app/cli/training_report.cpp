#include "app/cli/training_report.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/formats.h"
#include "core/train/comparison.h"
#include "core/train/published.h"

namespace li4 {

namespace {

Json toJson(const Training& training, const Run& run) {
    Json object{{"name", run.variant.name}, {"state", nameOf(run.state)}};
    if (!run.message.empty()) {
        object["message"] = run.message;
    }
    if (training.plan.sweep) {
        object["sweep"] = training.plan.name;
    }
    object.update(
        {{"head", run.variant.head.description()},
         {"k", run.variant.head.k},
         {"seed", run.variant.seed},
         {"encoder", training.plan.encoder},
         {"frozen", training.plan.frozen},
         {"train",
          {{"split", training.train.name}, {"rows", training.train.rows}, {"version", training.train.version}}},
         {"best_epoch", run.bestEpoch},
         {"seconds", run.seconds},
         {"dev", run.dev ? li4::toJson(*run.dev, training.dev.name) : Json::object()},
         {"test", run.test ? li4::toJson(*run.test, training.test.name) : Json::object()}});
    return object;
}

Json toJson(const std::vector<RunGroup>& groups, const std::optional<Published>& published) {
    Json list = Json::array();
    for (const RunGroup& group : groups) {
        Json runs = Json::array();
        for (const Run& run : group.runs) {
            runs.push_back(
                {{"name", run.variant.name}, {"seed", run.variant.seed}, {"accuracy", comparedScore(run)->accuracy}});
        }
        list.push_back({{"k", group.plan.head.k},
                        {"head", group.plan.head.description()},
                        {"accuracy", group.accuracy},
                        {"deviation", group.deviation},
                        {"interval", {group.interval.low, group.interval.high}},
                        {"macro_precision", group.macroPrecision},
                        {"macro_recall", group.macroRecall},
                        {"macro_f1", group.macroF1},
                        {"runs", runs}});
        if (const auto accuracy = published ? published->accuracyOf(group.plan.head) : std::nullopt) {
            list.back()["published"] = *accuracy;
        }
    }
    return list;
}

void printTable(const std::vector<RunGroup>& groups, const std::optional<Published>& published) {
    constexpr std::string_view row = "{:<26}{:>6}{:>10}{:>11}{:>17}{:>10}{:>11}";
    printLine(fmt::format(row, "", "seeds", "accuracy", "deviation", "95% interval", "macro F1",
                          published ? "published" : ""));
    for (const RunGroup& group : groups) {
        const auto paper = published ? published->accuracyOf(group.plan.head) : std::nullopt;
        printLine(fmt::format(row, group.plan.head.description(), group.runs.size(), percent(group.accuracy),
                              fmt::format("{:.1f}", 100 * group.deviation),
                              percent(group.interval.low) + " - " + percent(group.interval.high),
                              percent(group.macroF1), paper ? percent(*paper) : ""));
    }
}

void printSweep(Context& context, const Training& sweep) {
    const RunStore store(context.workspace());
    const KCurve curve = kCurve(store, sweep);
    const std::vector<RunGroup> table = sweep.plan.sweep->ablations ? ablations(store, sweep) : std::vector<RunGroup>();
    const std::optional<Published> published = publishedFor(sweep);
    if (context.json()) {
        Json object{{"name", sweep.plan.name},
                    {"split", sweep.scoredOn().name},
                    {"points", toJson(curve.points, published)},
                    {"finding", curve.finding},
                    {"ablations", toJson(table, published)}};
        if (published) {
            object["published"] = {{"split", published->split}, {"differences", published->differences}};
        }
        printJson(object);
        return;
    }
    printLine(fmt::format("{} on {}, {} rows", oneLine(sweep.plan.name), oneLine(sweep.scoredOn().name),
                          sweep.scoredOn().rows));
    printTable(curve.points, published);
    printLine(curve.finding);
    if (!table.empty()) {
        printLine("\nAblations");
        printTable(table, published);
    }
    if (published) {
        printLine(fmt::format("\nThe published figures are for {}. The set-up differs in:", published->split));
        std::ranges::for_each(published->differences, [](const std::string& line) { printLine("  " + oneLine(line)); });
    }
}

}  // namespace

void printTraining(Context& context, const Training& training) {
    for (const Run& run : training.runs) {
        if (!run.message.empty()) {
            printNote(oneLine(run.variant.name + ": " + run.message));
        }
    }
    if (training.plan.sweep) {
        printSweep(context, training);
        return;
    }
    const Run& run = training.runs.front();
    if (context.json()) {
        printJson(toJson(training, run));
        return;
    }
    printLine(fmt::format("{}: {}", oneLine(run.variant.name), nameOf(run.state)));
    if (run.dev) {
        printLine(fmt::format("Best epoch {}, after {:.0f} s of training\n{}", run.bestEpoch, run.seconds,
                              toText(*run.dev, training.dev.name)));
    }
    if (run.test) {
        printLine(toText(*run.test, training.test.name));
    }
}

void printRuns(const Context& context, const Training& training) {
    const auto score = [](const std::optional<Metrics>& metrics, const DataRecord& data) {
        return metrics ? fmt::format("\t{} on {}", percent(metrics->accuracy), oneLine(data.name)) : "";
    };
    for (const Run& run : training.runs) {
        if (context.json()) {
            printJson(toJson(training, run));
        } else {
            printLine(fmt::format("{}\t{}\t{}{}{}{}", oneLine(run.variant.name), nameOf(run.state),
                                  run.variant.head.description(), score(run.dev, training.dev),
                                  score(run.test, training.test),
                                  run.message.empty() ? "" : "\t" + oneLine(run.message)));
        }
    }
}

}  // namespace li4
