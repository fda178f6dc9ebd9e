#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

#include "datasets/read_options.h"
#include "datasets/read_report.h"

namespace li4::ui {

/// Shows how a file is being read, and lets the user say what its columns and labels mean.
class MappingForm : public QWidget {
public:
    /// `changed` is called when the user has changed options().
    explicit MappingForm(std::function<void()> changed);

    [[nodiscard]] const ReadOptions& options() const { return options_; }
    void display(const ReadReport& report);

private:
    QCheckBox* addSwitch(const QString& text, bool ReadOptions::* option);
    void addColumn(Field field);
    void addFileOptions();
    void displayLabels(const std::vector<LabelValue>& values);

    std::function<void()> changed_;
    ReadOptions options_;
    QFormLayout* columnsForm_ = new QFormLayout;
    QFormLayout* labelsForm_ = new QFormLayout;
    QFormLayout* fileForm_ = new QFormLayout;
    QWidget* labelsHeading_;
    std::map<Field, QComboBox*> columns_;
    std::vector<std::string> labelTexts_;
    QComboBox* part_;
    QCheckBox* marked_ = nullptr;
    QCheckBox* titles_ = nullptr;
};

}  // namespace li4::ui
