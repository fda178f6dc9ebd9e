#include "ui/models/model_dialog.h"

#include <QDir>

#include "ui/widgets/file_choosers.h"

namespace li4::ui {

ModelDialog::ModelDialog(AppContext& context, QWidget* parent, const QString& title, const QString& action,
                         const QString& explanation)
    : JobDialog(context, title, action, parent) {
    body()->addWidget(paragraph(explanation));
    fitContent();
}

QHBoxLayout* ModelDialog::addField(const QString& caption, QWidget* input) {
    auto* row = new QHBoxLayout;
    row->addWidget(input, 1);
    auto* field = new QVBoxLayout;
    field->setSpacing(4);
    field->addWidget(fieldLabel(caption, input));
    field->addLayout(row);
    body()->addLayout(field);
    return row;
}

QLineEdit* ModelDialog::addTextField(const QString& caption, const QString& text) {
    auto* edit = new QLineEdit(text);
    addField(caption, edit);
    return edit;
}

QLineEdit* ModelDialog::addFolderField(const QString& caption, const QString& text, const QString& child) {
    auto* edit = new QLineEdit(text);
    QPushButton* browse = pushButton("Browse…");
    browse->setAutoDefault(false);
    addField(caption, edit)->addWidget(browse);
    connect(browse, &QPushButton::clicked, this, [this, edit, child] {
        chooseFolder(this, windowTitle(), QFileInfo(pathIn(*edit)).path(),
                     [edit, child](const QString& folder) { edit->setText(QDir(folder).filePath(child)); });
    });
    return edit;
}

void ModelDialog::offer(std::function<void()> act) {
    act_ = std::move(act);
    findChild<QLineEdit*>()->setFocus();
    show();
}

void ModelDialog::finish() {
    emit context_.modelsChanged();
    accept();
}

}  // namespace li4::ui
