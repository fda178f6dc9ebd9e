#pragma once

#include <QLineEdit>
#include <QPlainTextEdit>

#include "core/data/transfer.h"
#include "ui/data/mapping_form.h"
#include "ui/data/rows_table.h"
#include "ui/widgets/job_dialog.h"

namespace li4::ui {

/// A preview of a file beside its mapping. Import is offered once the preview shows that it would work.
class ImportDialog : public JobDialog {
public:
    ImportDialog(AppContext& context, const QString& path, std::function<void(const Imported&)> imported,
                 QWidget* parent);

private:
    void start() override;
    void preview();
    void showRows(const Preview& preview);
    void showFindings();

    std::string path_;
    std::function<void(const Imported&)> imported_;
    std::optional<ReadReport> report_;  ///< Of the options as they now are.
    MappingForm* mapping_;
    RowsTable* table_ = new RowsTable("Preview");
    QLabel* count_ = new ElidedLabel({}, "muted");
    QPlainTextEdit* findings_;
    QLineEdit* name_ = new QLineEdit;
    QCheckBox* skip_ = new QCheckBox;
    LatestCall previewCall_;
};

}  // namespace li4::ui
