#pragma once

#include <QComboBox>

#include "ui/shell/app_context.h"

namespace li4::ui {

/// The workspace's models, kept up to date. It shows the default model until another is chosen.
class ModelChooser : public QComboBox {
    Q_OBJECT

public:
    /// The choice is remembered under `settingsKey`.
    ModelChooser(AppContext& context, QString settingsKey);

    /// A reference for ModelLibrary::open().
    [[nodiscard]] std::string reference() const { return currentText().toStdString(); }
    void choose(const QString& name);

signals:
    void modelChanged();

private:
    void refresh();

    AppContext& context_;
    QString settingsKey_;
    QString announced_;
};

}  // namespace li4::ui
