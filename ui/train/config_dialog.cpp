#include "ui/train/config_dialog.h"

#include <QFileInfo>

#include "core/train/config_file.h"
#include "ui/widgets/file_choosers.h"

namespace li4::ui {

namespace {

QString howToRun(const Plan& plan, const QString& path) {
    QString text = "Saved, with its data beside it. To run it: li4 train --config " + QFileInfo(path).fileName();
    if (plan.sweep) {
        text += QString(" (for one run, add --point and 0 to %1)").arg(variantsOf(plan).size() - 1);
    }
    return text;
}

}  // namespace

void saveAsConfig(AppContext& context, InlineMessage* message, const Plan& plan, const std::string& trainedVersion) {
    const QString suggestion = QString::fromStdString(plan.name).replace('/', '-') + ".json";
    chooseFileToSave(
        message, "Save as a config file", suggestion, "Config files (*.json)", [=, &context](const QString& path) {
            const auto save = [=, &models = context.models()](const Task& task) {
                const TrainingRows rows = loadTrainingRows(models.workspace(), plan, task);
                writeConfigFile(path.toStdString(), models, plan, rows, task);
                return !trainedVersion.empty() && rows.train.version != trainedVersion;
            };
            const auto report = [=](bool dataChanged) {
                dataChanged
                    ? message->showWarning("The training data has changed since this run. " + howToRun(plan, path))
                    : message->showInfo(howToRun(plan, path));
            };
            context.jobs().run(message, Lane::Files, "Saving the config file", save,
                               {.done = report, .failed = [=](const QString& error) { message->showError(error); }});
        });
}

}  // namespace li4::ui
