#pragma once

#include <QLineEdit>

#include "ui/widgets/job_dialog.h"

namespace li4::ui {

/// A short form that does one thing to the models.
class ModelDialog : public JobDialog {
public:
    ModelDialog(AppContext& context, QWidget* parent, const QString& title, const QString& action,
                const QString& explanation);

    QLineEdit* addTextField(const QString& caption, const QString& text = {});
    /// With a button to browse. `child` is put after the folder that the user picks.
    QLineEdit* addFolderField(const QString& caption, const QString& text, const QString& child = {});
    /// Shows the dialog, whose main button calls `act`.
    void offer(std::function<void()> act);

    /// Closes the dialog, and tells every page that the models have changed.
    void finish();

private:
    void start() override { act_(); }
    QHBoxLayout* addField(const QString& caption, QWidget* input);

    std::function<void()> act_;
};

}  // namespace li4::ui
