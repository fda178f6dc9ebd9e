#pragma once

#include "core/train/presets.h"
#include "ui/train/data_fields.h"
#include "ui/train/form_parts.h"
#include "ui/train/settings.h"

namespace li4::ui {

/// The inputs of a plan. What differs from the preset is kept as a draft.
class PlanForm : public QWidget {
    Q_OBJECT

public:
    explicit PlanForm(AppContext& context);

    /// With a sweep, and without a name unless one was typed. Throws a UsageError for a number that cannot be read.
    [[nodiscard]] Plan plan() const;
    /// What a suggested name starts with, such as "sample-quick".
    [[nodiscard]] std::string nameStem() const;
    [[nodiscard]] std::string suggestedName() const;
    void suggestName(const std::string& name);
    void clearName();

signals:
    void edited();
    /// More is about to open or close, at this height.
    void grownAt(int y);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Field {
        Setting setting;
        QWidget* input;
    };

    [[nodiscard]] const Preset& preset() const { return presets_.at(preset_->currentIndex()); }
    QWidget* makeInput(const Setting& setting);
    void listEncoders();
    void load();
    void keepDraft();

    AppContext& context_;
    std::vector<Preset> presets_;
    std::vector<Field> fields_;
    DataFields* data_;
    QComboBox* preset_ = new QComboBox;
    QLabel* description_ = paragraph({}, "muted");
    QLineEdit* name_;
    QPushButton* more_ = pushButton("More", "quiet");
    bool loading_ = false;
};

}  // namespace li4::ui
