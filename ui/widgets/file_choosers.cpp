#include "ui/widgets/file_choosers.h"

#include <QFileDialog>
#include <QLineEdit>

namespace li4::ui {

namespace {

void openChooser(QFileDialog* dialog, QFileDialog::FileMode mode, const PathHandler& chosen) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), chosen);
    dialog->open();
}

}  // namespace

void chooseFile(QWidget* parent, const QString& title, const QString& folder, const QString& filter,
                const PathHandler& chosen) {
    openChooser(new QFileDialog(parent, title, folder, filter), QFileDialog::ExistingFile, chosen);
}

void chooseFolder(QWidget* parent, const QString& title, const QString& folder, const PathHandler& chosen) {
    openChooser(new QFileDialog(parent, title, folder), QFileDialog::Directory, chosen);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                      const PathHandler& chosen) {
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    openChooser(dialog, QFileDialog::AnyFile, chosen);
}

QString pathIn(const QLineEdit& edit) {
    const QString typed = edit.text().trimmed();
    return typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
}

}  // namespace li4::ui
