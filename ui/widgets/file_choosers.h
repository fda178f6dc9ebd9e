#pragma once

#include <QString>

#include <functional>

class QLineEdit;
class QWidget;

/// Each opens the desktop's chooser and returns at once. `chosen` is not called if the user cancels.
namespace li4::ui {

using PathHandler = std::function<void(const QString& path)>;

void chooseFile(QWidget* parent, const QString& title, const QString& folder, const QString& filter,
                const PathHandler& chosen);
void chooseFolder(QWidget* parent, const QString& title, const QString& folder, const PathHandler& chosen);
/// Asks before a file is replaced. A name without an ending gets that of `suggestion`.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                      const PathHandler& chosen);

/// What was typed as a path, with a leading "~/" read as a shell reads it.
QString pathIn(const QLineEdit& edit);

}  // namespace li4::ui
