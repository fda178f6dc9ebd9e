#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/data.h"
#include "core/data/transfer.h"
#include "core/verify/data_checks.h"
#include "datasets/text.h"

namespace li4 {

namespace {

std::vector<std::string> announce(const Imported& imported, bool json) {
    if (json) {
        printJson(
            {{"name", imported.set.name}, {"rows", imported.report.rows}, {"skipped", imported.report.badRowCount()}});
    } else {
        printLine(fmt::format("Imported {} as {}.", counted(imported.report.rows, "row"), oneLine(imported.set.name)));
    }
    return imported.report.warnings();
}

void printPreview(const Preview& preview, bool json) {
    constexpr std::size_t mostRanges = 10;
    constexpr std::size_t shownRows = 5;
    const ReadReport& report = preview.report;
    Json object{{"layout", report.layout},   {"parts", report.parts},    {"columns", report.columns},
                {"mapping", Json::object()}, {"labels", Json::object()}, {"rows", report.rows},
                {"problems", Json::array()}};
    std::vector<std::string> lines;
    for (const auto& [field, column] : report.mapping) {
        object["mapping"][nameOf(field)] = column;
        lines.push_back(fmt::format("The {} is the column {}.", nameOf(field), inQuotes(column)));
    }
    for (const LabelValue& value : report.labels) {
        const std::string_view meaning = value.label ? nameOf(*value.label) : "none";
        object["labels"][value.text] = {{"rows", value.rows}, {"meaning", value.understood ? Json(meaning) : Json()}};
        lines.push_back(fmt::format("The label {} ({}) is {}.", inQuotes(value.text), counted(value.rows, "row"),
                                    value.understood ? meaning : "not known"));
    }
    if (!report.question.empty()) {
        object["problems"].push_back(lines.emplace_back(report.question));
    }
    for (const BadRows& bad : report.badRows) {
        object["problems"].push_back(lines.emplace_back(bad.text(mostRanges)));
    }
    if (json) {
        printJson(object);
        return;
    }
    for (const std::string& line : lines) {
        printLine(oneLine(line));
    }
    printLine(counted(report.rows, "row") + " can be read.");
    for (const Example& example : std::span(preview.firstRows).first(std::min(shownRows, preview.firstRows.size()))) {
        printExample(example, false);
    }
}

void addImport(Command& data, Context& context) {
    struct Arguments {
        std::string file;
        std::string name;
        bool preview = false;
        MappingOptions mapping;
    };
    const auto arguments = std::make_shared<Arguments>();
    Command import = data.subcommand("import", "Keep the rows of a file in the workspace, all or none");
    import.required("FILE", &arguments->file, "CSV, TSV, JSON, JSON Lines or xlsx, or an archive or folder of them")
        .option("--name", &arguments->name, "The data set's name; by default, the file's")
        .option("--preview", &arguments->preview, "Only say how the file would be read");
    arguments->mapping.addTo(import);
    import.action([arguments, &context] {
        arguments->mapping.read([&](const ReadOptions& options) {
            if (!arguments->preview) {
                return announce(
                    importData(context.workspace(), arguments->file, arguments->name, options, context.task()),
                    context.json());
            }
            const Preview preview = previewImport(arguments->file, options, context.task());
            printPreview(preview, context.json());
            return preview.report.notes;
        });
    });
}

void addExport(Command& data, Context& context) {
    struct Arguments {
        DataArgument data;
        std::string file;
        std::optional<std::string> model;
    };
    const auto arguments = std::make_shared<Arguments>();
    Command command = data.subcommand("export", "Write rows to a file");
    arguments->data.addTo(command);
    command.required("FILE", &arguments->file, "Its name ends in .csv, .tsv, .jsonl, .json or .xlsx")
        .option("--model", &arguments->model, "Add this model's predictions, in columns named predicted_*");
    command.action([arguments, &context] {
        const Selection selection = arguments->data.select(context);
        const Predictor predict =
            arguments->model ? predictorOf(context.models(), *arguments->model, context.task()) : Predictor();
        const std::int64_t rows = exportData(selection, arguments->file, predict);
        if (context.json()) {
            printJson({{"file", arguments->file}, {"rows", rows}});
        } else {
            printLine(fmt::format("Wrote {} to {}.", counted(rows, "row"), oneLine(arguments->file)));
        }
    });
}

void printCatalogue(bool json) {
    for (const PublicSet& set : publicSets()) {
        if (json) {
            Json files = Json::array();
            for (const PublicFile& file : set.files) {
                files.push_back({{"name", file.name}, {"url", file.url}, {"sha256", file.sha256}});
            }
            printJson({{"name", set.name},
                       {"title", set.title},
                       {"source", set.source},
                       {"licence", set.licence},
                       {"size", set.size},
                       {"files", files},
                       {"how_to_get", set.howToGet()}});
        } else {
            printLine(fmt::format("{}: {}\n  Source: {}. Licence: {}. {}.\n  {}", set.name, set.description, set.source,
                                  set.licence, set.size, set.howToGet()));
        }
    }
}

void addDownload(Command& data, Context& context) {
    struct Arguments {
        std::string set;
        std::string name;
        std::string mirror;
    };
    const auto arguments = std::make_shared<Arguments>();
    data.subcommand("download", "Download a set of the catalogue, and import it")
        .required("SET", &arguments->set, "Its name in the catalogue")
        .option("--name", &arguments->name, "The data set's name; by default, the same")
        .option("--mirror", &arguments->mirror, "The address of another folder that holds the set's files")
        .action([arguments, &context] {
            const Imported imported = downloadPublicSet(context.workspace(), publicSet(arguments->set), arguments->name,
                                                        arguments->mirror, context.task());
            for (const std::string& warning : announce(imported, context.json())) {
                printNote(oneLine(warning));
            }
        });
}

}  // namespace

void addDataTransferCommands(Command& data, Context& context) {
    addImport(data, context);
    addExport(data, context);
    data.subcommand("catalogue", "List the public data sets").action([&context] { printCatalogue(context.json()); });
    addDownload(data, context);
}

}  // namespace li4
