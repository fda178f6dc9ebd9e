#include "ui/models/model_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>

namespace li4::ui {

ModelDialog::ModelDialog(AppContext& context, QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent), context_(context), job_(context.jobs()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setAccessibleName(title);
    message_->setAccessibleName("Dialog message");
    (new QVBoxLayout(form_))->setContentsMargins({});
    constexpr int width = 520;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(plainLabel(title, "headline"));
    for (QWidget* widget : std::initializer_list<QWidget*>{paragraph(explanation), form_, message_, bar_, stage_}) {
        widget->setFixedWidth(width);
        column->addWidget(widget);
    }
}

void ModelDialog::addField(const QString& caption, QWidget* input, QWidget* beside) {
    auto* row = new QHBoxLayout;
    row->addWidget(input, 1);
    if (beside != nullptr) {
        row->addWidget(beside);
    }
    auto* column = static_cast<QVBoxLayout*>(form_->layout());
    if (!caption.isEmpty()) {
        column->addWidget(fieldLabel(caption, input));
    }
    column->addLayout(row);
}

void ModelDialog::addFolderField(const QString& caption, QLineEdit* edit, const QString& child) {
    QPushButton* browse = pushButton("Browse…");
    browse->setAutoDefault(false);
    addField(caption, edit, browse);
    connect(browse, &QPushButton::clicked, this, [this, edit, child] {
        const QString folder = QFileDialog::getExistingDirectory(this, windowTitle(), QFileInfo(pathIn(*edit)).path());
        if (!folder.isEmpty()) {
            edit->setText(QDir(folder).filePath(child));
        }
    });
}

QLineEdit* ModelDialog::addTextField(const QString& caption, const QString& text) {
    auto* edit = new QLineEdit(text);
    addField(caption, edit);
    return edit;
}

void ModelDialog::offer(const QString& action, const std::function<void()>& act, bool destructive) {
    action_ = pushButton(action, destructive ? "" : "primary");
    QPushButton* cancel = pushButton("Cancel");
    cancel->setAccessibleName("Cancel " + action);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(action_, QDialogButtonBox::AcceptRole);
    buttons->addButton(cancel, QDialogButtonBox::RejectRole);
    layout()->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, act] {
        try {
            act();
        } catch (const std::exception& error) {
            goOn()->showError(error.what());
        }
    });
    setBusy(false);
    (destructive ? cancel : action_)->setDefault(true);
    if (destructive) {
        setModal(true);  // What the dialog says would be lost must stay true until it is answered.
        cancel->setFocus();
    }
    show();
}

InlineMessage* ModelDialog::goOn() {
    setBusy(false);
    return message_;
}

void ModelDialog::finish() {
    emit context_.modelsChanged();
    accept();
}

void ModelDialog::reject() {
    job_.pending() ? job_.cancel() : QDialog::reject();
}

void ModelDialog::setBusy(bool busy) {
    message_->clear();
    form_->setEnabled(!busy);
    action_->setEnabled(!busy);
    bar_->setVisible(busy);
    stage_->setVisible(busy);
    if (auto* first = form_->findChild<QLineEdit*>(); first != nullptr && !busy) {
        first->setFocus();
    }
}

void ModelDialog::showProgress(const JobStatus& status) {
    bar_->setProgress(status.progress);
    stage_->setText(progressText(status));
}

QString pathIn(const QLineEdit& edit) {
    const QString typed = edit.text().trimmed();
    return typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
}

}  // namespace li4::ui
