#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/formats.h"
#include "core/library/model_changes.h"
#include "core/library/model_listing.h"
#include "core/library/model_transfer.h"

namespace li4 {

namespace {

struct Arguments {
    std::string model, name, labels, folder;
    bool fromCache = false;
};

Json jsonOf(const ModelDetails& model) {
    const auto known = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json scores = Json::array();
    for (const ReportedScore& score : model.card.scores) {
        scores.push_back({{"split", score.test}, {"accuracy", score.accuracy}, {"source", score.source}});
    }
    return {{"name", model.name},
            {"kind", known(model.kindText())},
            {"gives_verdicts", model.givesVerdicts()},
            {"in_workspace", model.inWorkspace},
            {"installed", model.installed},
            {"default", model.isDefault},
            {"bytes", model.bytes},
            {"origin", known(model.origin)},
            {"languages", known(model.card.languages)},
            {"licence", known(model.card.licence)},
            {"trained_on", known(model.card.trainedOn)},
            {"scores", scores},
            {"folder", known(model.folder)},
            {"problem", known(model.problem)}};
}

void printList(Context& context) {
    std::optional<bool> section;
    for (const ModelDetails& model : listModels(context.models())) {
        if (context.json()) {
            printJson(jsonOf(model));
            continue;
        }
        if (std::exchange(section, model.inWorkspace) != model.inWorkspace) {
            printLine(model.inWorkspace ? "In the workspace (* is the default)" : "\nPublic models");
        }
        printLine(fmt::format("{} {:57} {:14} {:>6}  {:13}  {:10}  {}", model.isDefault ? '*' : ' ',
                              oneLine(model.name), model.kindText(), model.bytes > 0 ? sizeText(model.bytes) : "",
                              model.card.languages, model.card.licence, model.statusText()));
    }
}

void printDetails(Context& context, const std::string& reference) {
    const ModelDetails model = describeModel(context.models(), reference);
    if (context.json()) {
        printJson(jsonOf(model));
        return;
    }
    const auto print = [](std::string_view caption, const std::string& text) {
        if (!text.empty()) {
            printLine(fmt::format("  {:11} {}", caption, oneLine(text)));
        }
    };
    printLine(oneLine(model.name) + (model.isDefault ? " (the default)" : ""));
    print("Use", model.purpose);
    print("Status", model.statusText());
    print("Problem", model.problem);
    for (const auto& [caption, text] : model.facts()) {
        print(caption, text);
    }
    for (const ReportedScore& score : model.card.scores) {
        print("Accuracy", fmt::format("{} on {}. {}.", percent(score.accuracy), score.test, score.source));
    }
    print("Folder", model.folder);
}

void runDelete(Context& context, const Arguments& arguments) {
    ModelLibrary& library = context.models();
    const std::string& name = arguments.model;
    if (arguments.fromCache) {
        printNote(oneLine(cacheDeletionNotice(library, name)));
        deleteFromCache(library, name);
    } else if (name == starterModelName || library.has(name) ||
               (findRecommended(name) == nullptr && name.find('/') == std::string::npos)) {
        deleteModel(library, name);
    } else {
        throw UsageError("Nothing was deleted. Add --from-cache to go ahead. " + cacheDeletionNotice(library, name));
    }
}

void addTransferCommands(Command& models, Context& context, const std::shared_ptr<Arguments>& given) {
    models.subcommand("download", "Fetch a hub model, or set up the starter")
        .required("MODEL", &given->model, "A hub name, or a model of the workspace")
        .action([&context, given] {
            const ModelFiles files = downloadModel(context.models(), given->model, context.task());
            printDetails(context, files.name);
        });
    models.subcommand("import", "Copy a model into the workspace")
        .required("MODEL", &given->model, "A folder or a hub name")
        .option("--name", &given->name, "Its name in the workspace; by default, the last part of MODEL")
        .option("--labels", &given->labels, "What the classifier's outputs mean, as in refuted,neutral,supported")
        .action([&context, given] {
            const ModelImport request{given->model, given->name, parseLabelOrder(given->labels)};
            printDetails(context, importModel(context.models(), request, context.task()));
        });
    models.subcommand("make", "Make an LI4 model of an NLI checkpoint, as the starter is made")
        .required("MODEL", &given->model, "The checkpoint: a model of the workspace, a folder or a hub name")
        .required("--name", &given->name, "The new model's name")
        .action([&context, given] {
            makeLi4Model(context.models(), given->model, given->name, context.task());
            printDetails(context, given->name);
        });
    models.subcommand("export", "Write a model with its encoder and a model card")
        .required("MODEL", &given->model, "A model of the workspace, a folder or a hub name")
        .required("FOLDER", &given->folder, "A new or empty folder")
        .action([&context, given] { exportModel(context.models(), given->model, given->folder, context.task()); });
}

}  // namespace

void addModelsCommands(Command& program, Context& context) {
    Command models = program.subcommand("models", "List the models, or download, import, export or delete them");
    const auto given = std::make_shared<Arguments>();
    models.subcommand("list", "The workspace's models, and the recommended and downloaded public ones")
        .action([&context] { printList(context); });
    models.subcommand("show", "A model's size, languages, licence, training data and scores")
        .required("MODEL", &given->model, "A model of the workspace, a folder or a hub name")
        .action([&context, given] { printDetails(context, given->model); });
    addTransferCommands(models, context, given);
    models.subcommand("rename", "Rename a model of the workspace")
        .required("MODEL", &given->model, "Its name")
        .required("NAME", &given->name, "Its new name")
        .action([&context, given] { renameModel(context.models(), given->model, given->name); });
    models.subcommand("default", "Show or choose the model that is used when none is named")
        .option("MODEL", &given->model, "A model of the workspace")
        .action([&context, given] {
            if (!given->model.empty()) {
                setDefaultModel(context.models(), given->model);
            }
            const std::string name = context.models().defaultName();
            context.json() ? printJson({{"name", name}}) : printLine(oneLine(name));
        });
    models.subcommand("delete", "Delete a model of the workspace, or a downloaded one")
        .required("MODEL", &given->model, "Its name")
        .option("--from-cache", &given->fromCache, "Delete from the Hugging Face cache, which other programs use too")
        .action([&context, given] { runDelete(context, *given); });
    models.actionWithoutSubcommand([&context] { printList(context); });
}

}  // namespace li4
