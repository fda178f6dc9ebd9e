#pragma once

#include <QComboBox>

#include "core/library/model_transfer.h"
#include "ui/models/model_dialog.h"

namespace li4::ui {

/// Asks for a folder or a hub name and, if the checkpoint does not say what its outputs mean, for their labels.
class ImportModelDialog : public ModelDialog {
public:
    ImportModelDialog(AppContext& context, QWidget* parent, const QString& source,
                      std::function<void(const QString& name)> imported);

private:
    void import();
    void askForLabels(const std::vector<std::string>& classNames);
    [[nodiscard]] std::vector<Label> chosenLabels() const;

    std::function<void(const QString&)> imported_;
    QLineEdit* source_ = addFolderField("Folder or hub name", {});
    QLineEdit* name_ = addTextField("Name in the workspace");
    QFrame* mapping_ = new QFrame;
    std::vector<QComboBox*> labels_;
};

}  // namespace li4::ui
