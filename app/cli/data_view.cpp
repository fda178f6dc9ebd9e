#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/console.h"
#include "app/cli/data.h"
#include "core/data/summary.h"
#include "core/verify/data_checks.h"
#include "core/workspace/data_editor.h"
#include "datasets/text.h"

namespace li4 {

namespace {

Json jsonOf(std::optional<Label> label) {
    return label ? Json(nameOf(*label)) : Json();
}

Json jsonOf(const Example& example) {
    return {{"id", example.id},
            {"claim", example.claim},
            {"evidence", example.evidence()},
            {"question", example.question},
            {"label", jsonOf(example.label)}};
}

Json jsonOf(const StoredRow& row) {
    Json object = jsonOf(row.example);
    object.update({{"row", row.number},
                   {"imported_label", jsonOf(row.importedLabel)},
                   {"split", row.example.split},
                   {"language", row.example.language},
                   {"group", row.example.group},
                   {"passages", Json::array()},
                   {"columns", Json::object()}});
    for (const auto& [text, source] : row.example.passages) {
        object["passages"].push_back({{"text", text}, {"source", source}});
    }
    for (const auto& [name, value] : row.example.columns) {
        object["columns"][name] = value;
    }
    return object;
}

Json jsonOf(const Lengths& lengths) {
    return {{"median", lengths.quantile(0.5)}, {"p95", lengths.quantile(0.95)}, {"longest", lengths.quantile(1)}};
}

void printValues(const Json& object, bool json) {
    if (json) {
        printJson(object);
        return;
    }
    std::string line;
    for (const Json& value : object) {
        line += oneLine(value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump()) + '\t';
    }
    line.pop_back();
    printLine(line);
}

void printSummary(const DataSummary& summary, const std::optional<CutRows>& cut, bool json) {
    if (json) {
        Json labels;
        for (const Label label : allLabels) {
            labels[nameOf(label)] = summary.labels.at(indexOf(label));
        }
        printJson(
            {{"rows", summary.rows},
             {"labels", labels},
             {"unlabelled", summary.unlabelled},
             {"without_evidence", summary.withoutEvidence},
             {"claim_characters", jsonOf(summary.claimLengths)},
             {"evidence_characters", jsonOf(summary.evidenceLengths)},
             {"duplicates", summary.duplicates},
             {"extra_copies", summary.extraCopies},
             {"conflicts", summary.conflicts},
             {"languages", summary.languages},
             {"splits", splitsJson(summary.splits)},
             {"too_long",
              cut ? Json{{"rows", cut->cut}, {"share", cut->share()}, {"token_limit", cut->tokenLimit}} : Json()}});
        return;
    }
    printLine(fmt::format("{}: {} SUPPORTED, {} REFUTED, {} NEUTRAL, {} unlabelled; {} without evidence",
                          counted(summary.rows, "row"), summary.labels[0], summary.labels[1], summary.labels[2],
                          summary.unlabelled, summary.withoutEvidence));
    for (const auto& [name, lengths] :
         {std::pair{"Claims", &summary.claimLengths}, {"Evidence", &summary.evidenceLengths}}) {
        printLine(fmt::format("{}: median {} characters, 95% up to {}, longest {}", name, lengths->quantile(0.5),
                              lengths->quantile(0.95), lengths->quantile(1)));
    }
    if (cut) {
        printLine(cut->text());
    }
    printLine(summary.repeatsText());
    for (const SplitOverlap& split : summary.splits) {
        printLine(oneLine(split.text()));
    }
}

void addShow(Command& data, Context& context) {
    struct Arguments {
        DataArgument data;
        bool all = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    Command show = data.subcommand("show", "Print rows as they were read");
    show.option("--all", &arguments->all, "Also the row's number, imported label, split and other columns");
    arguments->data.addTo(show);
    show.action([arguments, &context] {
        arguments->data.select(context).forEach([&](const StoredRow& row) {
            printValues(arguments->all ? jsonOf(row) : jsonOf(row.example), context.json());
        });
    });
}

void addSummary(Command& data, Context& context) {
    const auto rows = std::make_shared<DataArgument>();
    const auto model = std::make_shared<std::optional<std::string>>();
    Command summary = data.subcommand("summary", "Count labels, lengths, duplicates and the overlap of splits");
    summary.option("--model", model.get(), "Also count the rows that are too long for this model");
    rows->addTo(summary);
    summary.action([rows, model, &context] {
        const ExampleSource examples = rows->select(context).examples();
        std::optional<CutRows> cut;
        if (*model) {
            cut = countCutRows(context.models(), **model, examples, context.task());
        }
        printSummary(summarise(examples), cut, context.json());
    });
}

void listSets(Context& context) {
    const DataStore store(context.workspace());
    for (const DataSet& set : store.sets()) {
        Json splits = Json::object();
        std::string listed;
        std::int64_t rows = 0;
        for (const SplitSize& split : store.splits(set)) {
            rows += split.rows;
            if (!split.name.empty()) {
                splits[split.name] = split.rows;
                listed += fmt::format("{}{} {}", listed.empty() ? "" : ", ", split.name, split.rows);
            }
        }
        printValues(context.json()
                        ? Json{{"name", set.name},
                               {"rows", rows},
                               {"version", set.version},
                               {"splits", splits},
                               {"source", set.source}}
                        : Json{set.name, counted(rows, "row"), fmt::format("version {}", set.version), listed},
                    context.json());
    }
}

void addHistory(Command& data, Context& context) {
    const auto name = std::make_shared<std::string>();
    data.subcommand("history", "List a data set's versions")
        .required("SET", name.get(), "The data set")
        .action([name, &context] {
            const DataEditor editor(context.workspace(), DataStore(context.workspace()).get(*name));
            for (const DataChange& change : editor.history().changes) {
                printValues({{"version", change.version}, {"time", change.time}, {"change", change.description}},
                            context.json());
            }
        });
}

}  // namespace

void printExample(const Example& example, bool json) {
    printValues(jsonOf(example), json);
}

Json splitsJson(const std::vector<SplitOverlap>& splits) {
    Json list = Json::array();
    for (const SplitOverlap& split : splits) {
        list.push_back({{"name", split.name},
                        {"rows", split.rows},
                        {"sharing_claim", split.sharingClaim},
                        {"sharing_passage", split.sharingPassage}});
    }
    return list;
}

void addDataViewCommands(Command& data, Context& context) {
    data.subcommand("list", "List the workspace's data sets").action([&context] { listSets(context); });
    addShow(data, context);
    addSummary(data, context);
    addHistory(data, context);
}

}  // namespace li4
