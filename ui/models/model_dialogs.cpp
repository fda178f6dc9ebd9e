#include "ui/models/model_dialogs.h"

#include <QDir>

#include "core/library/model_changes.h"
#include "core/library/model_name.h"
#include "core/library/model_transfer.h"
#include "ui/models/import_model_dialog.h"
#include "ui/models/model_table.h"
#include "ui/widgets/deletion_dialog.h"
#include "ui/widgets/file_choosers.h"

namespace li4::ui {

void ModelDialogs::make(const ModelDetails& model) const {
    auto* dialog = new ModelDialog(context, page, "Make an LI4 model", "Make",
                                   "Fits an LI4 head on " + shortName(model) +
                                       ", to the model-labelled starter examples and the checkpoint's own answers. "
                                       "The checkpoint is not changed. On a CPU this can take a few minutes.");
    QLineEdit* name = dialog->addTextField("Name", shortName(model) + "-li4");
    dialog->offer([*this, dialog, name, checkpoint = model.name] {
        const QString made = name->text().trimmed();
        requireNewModelName(context.models(), made.toStdString());
        dialog->run(
            Lane::Training, "Making " + made,
            [&models = context.models(), checkpoint, made](const Task& task) {
                makeLi4Model(models, checkpoint, made.toStdString(), task);
            },
            [*this, dialog, made] {
                dialog->finish();
                announce(made, {});
            });
    });
}

void ModelDialogs::rename(const ModelDetails& model) const {
    auto* dialog =
        new ModelDialog(context, page, "Rename a model", "Rename", "The run that made it keeps its own name.");
    QLineEdit* name = dialog->addTextField("Name", shortName(model));
    name->selectAll();
    dialog->offer([*this, dialog, name, old = model.name] {
        const QString renamed = name->text().trimmed();
        renameModel(context.models(), old, renamed.toStdString());
        emit context.modelRenamed(QString::fromStdString(old), renamed);
        dialog->finish();
        announce(renamed, {});
    });
}

void ModelDialogs::exportModel(const ModelDetails& model) const {
    auto* dialog = new ModelDialog(context, page, "Export a model", "Export",
                                   "Writes " + shortName(model) +
                                       " with its encoder and a model card to a new folder. Another workspace can "
                                       "import it, and Transformers can open its encoder.");
    const QString own = QString::fromStdString(folderNameOf(shortName(model).toStdString()));
    const QDir exports(context.settings().value("models/exports", QDir::homePath()).toString());
    QLineEdit* folder = dialog->addFolderField("New folder", exports.filePath(own), own);
    dialog->offer([*this, dialog, folder, name = model.name] {
        const QString target = pathIn(*folder);
        dialog->run(
            Lane::Files, "Exporting the model",
            [&models = context.models(), name, target](const Task& task) {
                li4::exportModel(models, name, target.toStdString(), task);
            },
            [*this, dialog, name, target] {
                context.settings().setValue("models/exports", QFileInfo(QDir::cleanPath(target)).absolutePath());
                dialog->finish();
                announce(QString::fromStdString(name), "Exported to " + target);
            });
    });
}

void ModelDialogs::remove(const ModelDetails& model) const {
    const std::string notice = (model.inWorkspace ? deletionNotice : cacheDeletionNotice)(context.models(), model.name);
    const auto work = [&models = context.models(), model](const Task&) {
        (model.inWorkspace ? deleteModel : deleteFromCache)(models, model.name);
    };
    confirmDeletion(context, page,
                    {.title = model.inWorkspace ? "Delete a model" : "Delete from the shared cache",
                     .notice = QString::fromStdString(notice),
                     .lane = Lane::Interactive,
                     .work = work,
                     .done = [*this] { emit context.modelsChanged(); }});
}

void ModelDialogs::importModel(const QString& source) const {
    new ImportModelDialog(context, page, source, [*this](const QString& name) { announce(name, {}); });
}

}  // namespace li4::ui
