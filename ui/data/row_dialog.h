#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "ui/data/open_set.h"
#include "ui/widgets/job_dialog.h"

namespace li4::ui {

/// Edits a row of the open set, or adds one if `row` has no number.
class RowDialog : public JobDialog {
public:
    RowDialog(const OpenSet& openSet, StoredRow row, QWidget* parent);

private:
    void start() override;
    void addPassage(const Passage& passage);

    DataSet set_;
    StoredRow row_;
    QPlainTextEdit* claim_;
    QPlainTextEdit* question_;
    QComboBox* label_;
    QLineEdit* split_ = new QLineEdit;
    QVBoxLayout* passageList_ = new QVBoxLayout;
    std::vector<QPlainTextEdit*> passages_;
};

}  // namespace li4::ui
