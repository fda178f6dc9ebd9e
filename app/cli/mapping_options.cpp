#include "app/cli/mapping_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/console.h"
#include "datasets/read.h"
#include "datasets/text.h"

namespace li4 {

namespace {

std::string hintFor(const ReadReport& report) {
    if (!report.question.empty()) {
        return "Use --claim-column, --evidence-column and --label-column, each with a column's name.";
    }
    std::string hint;
    if (const auto unknown = std::ranges::find(report.labels, false, &LabelValue::understood);
        unknown != report.labels.end()) {
        hint = fmt::format(
            "Say what each such label means, as in --map-label {}, with SUPPORTED, REFUTED, NEUTRAL or none for "
            "MEANING.\n",
            inQuotes(unknown->text + "=MEANING"));
    }
    if (std::ranges::count(report.badRows, notTextProblem, &BadRows::reason) > 0) {
        hint += "If the file has another encoding, name it, as in --encoding windows-1252.\n";
    }
    return hint + "To go on without those rows, add --skip-bad-rows.";
}

}  // namespace

void MappingOptions::addTo(Command& command) {
    for (const Field field : allFields) {
        command.option(fmt::format("--{}-column", nameOf(field)), &columns_[field],
                       fmt::format("The column with the {}, if it is not \"{}\"; \"\" for none", nameOf(field),
                                   usualNames(field).front()));
    }
    command.option("--map-label", &labels_, "What a label means, as in 1=SUPPORTED or -1=none; one for each")
        .option("--part", &plain_.part, "Read only this sheet, or this file or folder of an archive")
        .option("--encoding", &plain_.encoding, "The file's encoding, if it is not UTF-8")
        .option("--no-header", &plain_.noHeader, "The first row is data; columns are \"column 1\" and so on")
        .option("--titles", &plain_.titles, "Put each passage's source before its text")
        .option("--marked", &plain_.marked, "Of SciFact, read only the marked sentences")
        .option("--skip-bad-rows", &plain_.skipBadRows, "Report rows that cannot be read, and go on without them");
}

ReadOptions MappingOptions::options() const {
    ReadOptions options = plain_;
    for (const auto& [field, name] : columns_) {
        if (name) {
            options.columns[field] = *name;
        }
    }
    for (const std::string& pair : labels_) {
        const std::size_t equals = pair.rfind('=');
        if (equals == std::string::npos) {
            throw UsageError("--map-label takes a label as written and its meaning, as in 1=SUPPORTED.");
        }
        options.labels[pair.substr(0, equals)] = parseLabel(pair.substr(equals + 1));
    }
    return options;
}

void MappingOptions::read(const std::function<std::vector<std::string>(const ReadOptions&)>& work) const {
    try {
        for (const std::string& warning : work(options())) {
            printNote(oneLine(warning));
        }
    } catch (const ReadError& error) {
        throw Error(error.what() + ("\n" + hintFor(error.report)));
    }
}

LoadedData MappingOptions::load(Context& context, const std::string& reference) const {
    LoadedData data;
    read([&](const ReadOptions& options) {
        data = loadData(context.workspace(), reference, context.task(), options);
        return data.warnings;
    });
    return data;
}

LoadedData MappingOptions::loadWithoutNeedOfLabels(Context& context, const std::string& reference) const {
    LoadedData data;
    read([&](ReadOptions options) {
        try {
            data = loadData(context.workspace(), reference, context.task(), options);
        } catch (const ReadError& error) {
            if (std::ranges::all_of(error.report.labels, &LabelValue::understood)) {
                throw;
            }
            options.columns[Field::Label] = "";
            data = loadData(context.workspace(), reference, context.task(), options);
        }
        return data.warnings;
    });
    return data;
}

}  // namespace li4
