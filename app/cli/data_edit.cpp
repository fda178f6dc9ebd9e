#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/data.h"
#include "core/workspace/data_editor.h"
#include "datasets/text.h"

namespace li4 {

namespace {

/// A command that changes the data set SET. `work` returns what to tell the user.
template <typename Arguments>
struct SetCommand {
    using Work = std::function<std::string(const Arguments&, const DataSet&, DataEditor&)>;

    std::shared_ptr<Arguments> arguments = std::make_shared<Arguments>();
    Command command;

    SetCommand(Command& data, Context& context, const std::string& name, const std::string& help, const Work& work)
        : command(data.subcommand(name, help)) {
        const auto setName = std::make_shared<std::string>();
        command.required("SET", setName.get(), "The data set").action([&context, setName, work, own = arguments] {
            const DataSet set = DataStore(context.workspace()).get(*setName);
            DataEditor editor(context.workspace(), set);
            const std::string done = work(*own, set, editor);
            if (context.json()) {
                const std::vector<DataChange> changes = editor.history().changes;
                printJson({{"done", done}, {"version", changes.empty() ? Json() : Json(changes.back().version)}});
            } else {
                printLine(oneLine(done));
            }
        });
    }
};

struct RowValues {
    int row = 0;
    std::optional<std::string> claim;
    std::vector<std::string> evidence;
    std::optional<std::string> question;
    std::optional<std::string> label;
    std::optional<std::string> split;

    void addTo(Command& command) {
        command.option("--claim", &claim, "The claim")
            .option("--evidence", &evidence, "A passage; give it once for each, or as \"\" for none")
            .option("--question", &question, "The question")
            .option("--label", &label, "SUPPORTED, REFUTED, NEUTRAL or none")
            .option("--split", &split, "The split");
    }

    [[nodiscard]] Example applyTo(Example example) const {
        example.claim = claim.value_or(example.claim);
        example.question = question.value_or(example.question);
        example.label = label ? parseLabel(*label) : example.label;
        example.split = split.value_or(example.split);
        if (!evidence.empty()) {
            example.passages.resize(evidence.size());
            for (std::size_t i = 0; i < evidence.size(); ++i) {
                example.passages[i].text = evidence[i];
            }
        }
        return example;
    }
};

struct ChosenRows {
    FilterOptions filter;
    std::string label;

    [[nodiscard]] std::vector<RowNumber> of(const DataSet& set, Context& context) const {
        RowFilter chosen = filter.filter();
        chosen.query.sortBy = {};
        chosen.query.descending = false;
        if (chosen == RowFilter()) {
            throw UsageError("Choose the rows, with --rows, --id, --search or another filter.");
        }
        return selectRows(context.workspace(), set, chosen, context.task());
    }
};

void addRowCommands(Command& data, Context& context) {
    SetCommand<RowValues> add(data, context, "add", "Add a row", [](auto& values, auto&, DataEditor& editor) {
        return fmt::format("Added row {}.", editor.add(values.applyTo({})));
    });
    add.arguments->addTo(add.command);

    SetCommand<RowValues> edit(data, context, "edit", "Change a row", [&](auto& values, auto& set, DataEditor& editor) {
        editor.edit(values.row, values.applyTo(DataRows(context.workspace(), set).at(values.row).example));
        return fmt::format("Changed row {}.", values.row);
    });
    edit.command.required("ROW", &edit.arguments->row, "The row's number, from `data show --all`");
    edit.arguments->addTo(edit.command);

    SetCommand<ChosenRows> relabel(
        data, context, "relabel", "Give the chosen rows a label", [&](auto& rows, auto& set, DataEditor& editor) {
            return "Relabelled " + counted(editor.relabel(rows.of(set, context), parseLabel(rows.label)), "row") + ".";
        });
    relabel.command.required("LABEL", &relabel.arguments->label, "SUPPORTED, REFUTED, NEUTRAL or none");
    relabel.arguments->filter.addTo(relabel.command);

    SetCommand<ChosenRows> remove(data, context, "remove", "Remove the chosen rows",
                                  [&](auto& rows, auto& set, DataEditor& editor) {
                                      return "Removed " + counted(editor.remove(rows.of(set, context)), "row") + ".";
                                  });
    remove.arguments->filter.addTo(remove.command);
}

void addSplit(Command& data, Context& context) {
    const auto name = std::make_shared<std::string>();
    const auto request = std::make_shared<SplitRequest>();
    data.subcommand("split", "Divide a data set into train, dev and test")
        .required("SET", name.get(), "The data set")
        .option("--dev", &request->dev, "The share of dev rows; by default 0.1")
        .option("--test", &request->test, "The share of test rows; by default 0.1")
        .option("--seed", &request->seed, "The same seed gives the same splits")
        .action([name, request, &context] {
            const Workspace& workspace = context.workspace();
            const auto splits = splitData(workspace, DataStore(workspace).get(*name), *request, context.task());
            if (context.json()) {
                printJson({{"splits", splitsJson(splits)}});
                return;
            }
            for (const SplitOverlap& split : splits) {
                printLine(split.text());
            }
        });
}

}  // namespace

void addDataEditCommands(Command& data, Context& context) {
    addRowCommands(data, context);
    addSplit(data, context);
    const SetCommand<bool> undo(data, context, "undo", "Take back the last change",
                                [](auto&, auto&, DataEditor& editor) { return "Undone: " + editor.undo() + "."; });
    const SetCommand<bool> redo(data, context, "redo", "Make an undone change again",
                                [](auto&, auto&, DataEditor& editor) { return "Redone: " + editor.redo() + "."; });
    SetCommand<std::string> rename(data, context, "rename", "Rename a data set", [&](auto& name, auto& set, auto&) {
        DataStore(context.workspace()).rename(set, name);
        return "Renamed " + set.name + " to " + name + ".";
    });
    rename.command.required("NAME", rename.arguments.get(), "The new name");
    const SetCommand<bool> erase(data, context, "delete", "Delete a data set with its history, for good",
                                 [&](auto&, auto& set, auto&) {
                                     DataStore(context.workspace()).erase(set);
                                     return "Deleted " + set.name + ".";
                                 });
}

}  // namespace li4
