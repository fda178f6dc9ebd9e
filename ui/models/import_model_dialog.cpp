#include "ui/models/import_model_dialog.h"

#include <QFormLayout>

#include "core/library/checkpoint_labels.h"
#include "ui/theme/icons.h"
#include "ui/widgets/file_choosers.h"

namespace li4::ui {

namespace {

struct Outcome {
    std::string name;
    std::vector<std::string> unclearClasses;  ///< If there are any, nothing was imported.
};

}  // namespace

ImportModelDialog::ImportModelDialog(AppContext& context, QWidget* parent, const QString& source,
                                     std::function<void(const QString&)> imported)
    : ModelDialog(context, parent, "Import a model", "Import",
                  "Copies an exported model, or a BERT, RoBERTa, XLM-R or DeBERTa-v3 checkpoint, into this workspace."),
      imported_(std::move(imported)) {
    source_->setPlaceholderText("Such as cross-encoder/nli-deberta-v3-xsmall");
    body()->addWidget(mapping_);
    setRole(mapping_, "card");
    mapping_->setLayout(new QFormLayout);
    mapping_->hide();
    connect(source_, &QLineEdit::textChanged, this, [this] {
        name_->setPlaceholderText(QString::fromStdString(suggestedName(pathIn(*source_).toStdString())));
        askForLabels({});
    });
    source_->setText(source);
    offer([this] { import(); });
}

void ImportModelDialog::import() {
    const ModelImport request{pathIn(*source_).toStdString(), name_->text().trimmed().toStdString(), chosenLabels()};
    run(
        Lane::Files, "Importing the model",
        [&models = context_.models(), request](const Task& task) {
            try {
                return Outcome{importModel(models, request, task)};
            } catch (const LabelsNeeded& needed) {
                return Outcome{{}, needed.classNames()};
            }
        },
        [this](const Outcome& outcome) {
            if (outcome.unclearClasses.empty()) {
                finish();
                imported_(QString::fromStdString(outcome.name));
                return;
            }
            message_->showInfo(
                "This checkpoint does not say which verdict each output is. Look on its model card: entailment is "
                "Supported, and contradiction is Refuted. A wrong choice gives wrong verdicts.");
            askForLabels(outcome.unclearClasses);
            labels_.front()->setFocus();
        });
}

void ImportModelDialog::askForLabels(const std::vector<std::string>& classNames) {
    auto* form = static_cast<QFormLayout*>(mapping_->layout());
    labels_.clear();
    while (form->rowCount() > 0) {
        form->removeRow(0);
    }
    for (const std::string& className : classNames) {
        auto* choice = labels_.emplace_back(new QComboBox);
        styleItems(choice);
        choice->addItem("Choose a verdict");
        for (const Label label : allLabels) {
            choice->addItem(verdictIcon(verdictOf(label)), verdictName(verdictOf(label)));
        }
        QLabel* caption = fieldLabel(QString::fromStdString(className) + " means", choice);
        caption->setMinimumHeight(choice->sizeHint().height());
        form->addRow(caption, choice);
    }
    mapping_->setVisible(!classNames.empty());
}

std::vector<Label> ImportModelDialog::chosenLabels() const {
    std::vector<Label> labels;
    for (const QComboBox* choice : labels_) {
        if (choice->currentIndex() == 0) {
            throw UsageError("Choose a verdict for each output.");
        }
        labels.push_back(allLabels.at(choice->currentIndex() - 1));
    }
    return labels;
}

}  // namespace li4::ui
