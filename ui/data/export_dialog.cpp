#include "ui/data/export_dialog.h"

#include <QDir>

#include "core/data/transfer.h"
#include "core/verify/data_checks.h"
#include "ui/data/controls.h"
#include "ui/widgets/file_choosers.h"
#include "ui/widgets/number_texts.h"

namespace li4::ui {

namespace {

const QString folderKey = "data/exportFolder";

}  // namespace

ExportDialog::ExportDialog(const OpenSet& openSet, const RowsTable& table, std::function<void(const QString&)> announce,
                           QWidget* parent)
    : JobDialog(openSet.context(), "Export rows", "Export", parent),
      set_(*openSet.set()),
      announce_(std::move(announce)),
      scope_(comboBox({}, 20)),
      model_(new ModelChooser(context_, "data/model")) {
    const auto offer = [&](const QString& text, std::optional<std::vector<RowNumber>> rows) {
        scope_->addItem(rows ? text.arg(rowsText(std::ssize(*rows))) : text);
        scopes_.push_back(std::move(rows));
    };
    const std::vector<RowNumber> selected = table.selectedRows();
    if (openSet.filter() != RowFilter()) {
        offer("The %1 in the table", table.rows().rows());
    }
    offer("The whole data set", {});
    if (!selected.empty()) {
        offer("The %1 selected", selected);
        scope_->setCurrentIndex(selected.size() > 1 ? scope_->count() - 1 : 0);
    }

    const QDir folder(context_.settings().value(folderKey, QDir::homePath()).toString());
    file_->setText(folder.filePath(qt(set_.name).replace('/', '-') + "-export.xlsx"));
    QPushButton* browse = pushButton("Browse…");
    browse->setAutoDefault(false);
    auto* fileRow = new QHBoxLayout;
    fileRow->addWidget(file_, 1);
    fileRow->addWidget(browse);
    predict_->setAccessibleName("Add predictions");
    model_->setEnabled(false);
    auto* modelRow = new QHBoxLayout;
    modelRow->addWidget(predict_);
    modelRow->addWidget(model_, 1);

    auto* form = new QFormLayout;
    addField(form, "Which rows", scope_);
    form->addRow("", modelRow);
    addField(form, "File", file_, fileRow);
    form->addRow("", plainLabel("Its ending chooses the format: .xlsx, .csv, .tsv, .jsonl or .json.", "muted"));
    body()->addLayout(form);
    fitContent(580);
    connect(predict_, &QCheckBox::toggled, model_, &QWidget::setEnabled);
    connect(browse, &QPushButton::clicked, this, &ExportDialog::browse);
}

void ExportDialog::browse() {
    chooseFileToSave(this, windowTitle(), pathIn(*file_), "Tables (*.xlsx *.csv *.tsv *.jsonl *.json)",
                     [this](const QString& path) { file_->setText(replaceable_ = path); });
}

void ExportDialog::start() {
    const QString path = pathIn(*file_);
    if (QFileInfo::exists(path) && std::exchange(replaceable_, path) != path) {
        message_->showWarning("That file exists. Press Export again to replace it.");
        return;
    }
    const auto write = [&models = context_.models(), set = set_, rows = scopes_.at(scope_->currentIndex()),
                        model = predict_->isChecked() ? std::optional(model_->reference()) : std::nullopt,
                        file = path.toStdString()](const Task& task) {
        const Workspace& workspace = models.workspace();
        const DataSet latest =
            DataStore(workspace).get(set.name);  // It may have been edited while this dialog was open.
        return exportData(rows ? selectionOf(workspace, latest, *rows, task) : selectionOf(workspace, latest, task),
                          file, model ? predictorOf(models, *model, task) : Predictor());
    };
    // Predicting takes long, and on the training lane it makes way for checks.
    run(predict_->isChecked() ? Lane::Training : Lane::Files, "Exporting", write, [this, path](std::int64_t rows) {
        context_.settings().setValue(folderKey, QFileInfo(path).absolutePath());
        announce_(QString("Wrote %1 to %2.").arg(rowsText(rows), path));
        accept();
    });
}

}  // namespace li4::ui
