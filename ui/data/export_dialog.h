#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "ui/data/open_set.h"
#include "ui/data/rows_table.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/model_chooser.h"

namespace li4::ui {

/// Writes the table's rows, its selection or the whole set to a file.
class ExportDialog : public JobDialog {
public:
    /// `announce` gets a sentence that says what was written.
    ExportDialog(const OpenSet& openSet, const RowsTable& table, std::function<void(const QString&)> announce,
                 QWidget* parent);

private:
    void start() override;
    void browse();

    DataSet set_;
    std::function<void(const QString&)> announce_;
    std::vector<std::optional<std::vector<RowNumber>>> scopes_;  ///< No value stands for all rows.
    QComboBox* scope_;
    QCheckBox* predict_ = new QCheckBox("Add the predictions of");
    ModelChooser* model_;
    QLineEdit* file_ = new QLineEdit;
    QString replaceable_;  ///< A file that the user has agreed to replace.
};

}  // namespace li4::ui
