#include "ui/widgets/model_chooser.h"

#include "ui/widgets/basics.h"

namespace li4::ui {

ModelChooser::ModelChooser(AppContext& context, QString settingsKey)
    : context_(context), settingsKey_(std::move(settingsKey)) {
    setAccessibleName("Model");
    styleItems(this);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    connect(this, &QComboBox::textActivated, this, &ModelChooser::choose);
    connect(&context, &AppContext::modelsChanged, this, &ModelChooser::refresh);
    connect(&context, &AppContext::modelRenamed, this, [this](const QString& from, const QString& to) {
        if (context_.settings().value(settingsKey_).toString() == from) {
            choose(to);
        }
    });
    refresh();
}

void ModelChooser::choose(const QString& name) {
    context_.settings().setValue(settingsKey_, name);
    refresh();
}

void ModelChooser::refresh() {
    QStringList names;
    QString fallback;
    try {
        for (const std::string& name : context_.models().names()) {
            names << QString::fromStdString(name);
        }
        fallback = QString::fromStdString(context_.models().defaultName());
        setToolTip({});
    } catch (const std::exception& error) {
        setToolTip(plainToolTip(error.what()));
    }
    const QString chosen = context_.settings().value(settingsKey_).toString();
    clear();
    addItems(names);
    setCurrentText(names.contains(chosen) ? chosen : fallback);
    if (std::exchange(announced_, currentText()) != currentText()) {
        emit modelChanged();
    }
}

}  // namespace li4::ui
