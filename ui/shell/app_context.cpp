#include "ui/shell/app_context.h"

#include <QFile>
#include <QLineEdit>
#include <QSplitter>

#include "ui/theme/theme.h"

namespace li4::ui {

AppContext::AppContext(const Workspace& workspace, const Device& device)
    : settings_(QFile::decodeName((workspace.root() / "window.ini").c_str()), QSettings::IniFormat),
      models_(workspace, device) {
    Theme::instance();  // Sets the font, which must come before the first widget.
}

void AppContext::remember(const QString& key, QSplitter* splitter) {
    splitter->setChildrenCollapsible(false);
    splitter->restoreState(settings_.value(key).toByteArray());
    connect(splitter, &QSplitter::splitterMoved, this, [=, this] { settings_.setValue(key, splitter->saveState()); });
}

void AppContext::remember(const QString& key, QLineEdit* edit) {
    edit->setText(settings_.value(key, edit->text()).toString());
    connect(edit, &QLineEdit::textChanged, this, [key, this](const QString& text) { settings_.setValue(key, text); });
}

}  // namespace li4::ui
