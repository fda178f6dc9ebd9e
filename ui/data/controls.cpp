#include "ui/data/controls.h"

#include "ui/theme/icons.h"
#include "ui/widgets/basics.h"

namespace li4::ui {

namespace {

constexpr int noLabel = -1;

}  // namespace

QString labelText(std::optional<Label> label) {
    return label ? verdictName(verdictOf(*label)) : "No label";
}

QComboBox* comboBox(const QString& accessibleName, int characters) {
    auto* box = new QComboBox;
    box->setAccessibleName(accessibleName);
    styleItems(box);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    return box;
}

QPushButton* menuButton(const QString& text, QMenu* menu, const char* role) {
    QPushButton* button = pushButton(text, role);
    button->setMenu(menu);
    button->setStyleSheet(
        "QPushButton::menu-indicator { image: url(:/icons/down.svg); width: 13px; height: 13px; subcontrol-position: "
        "center right; right: 7px; }");
    return button;
}

void addField(QFormLayout* form, const QString& caption, QWidget* input, QLayout* field) {
    QLabel* label = fieldLabel(caption, input);
    label->setMinimumWidth(72);  // As wide as the captions of other forms.
    label->setAlignment(Qt::AlignTop);
    label->setContentsMargins(0, 7, 0, 0);  // Level with an input's first line.
    if (field != nullptr) {
        form->addRow(label, field);
    } else {
        form->addRow(label, input);
    }
}

void addLabelItems(QComboBox* box) {
    for (const Label label : allLabels) {
        box->addItem(verdictIcon(verdictOf(label)), labelText(label), static_cast<int>(label));
    }
    box->addItem(labelText({}), noLabel);
}

std::optional<std::optional<Label>> chosenLabel(const QComboBox* box) {
    if (!box->currentData().isValid()) {
        return std::nullopt;
    }
    const int value = box->currentData().toInt();
    return std::make_optional(value == noLabel ? std::nullopt : std::optional(allLabels.at(value)));
}

void chooseLabel(QComboBox* box, std::optional<Label> label) {
    box->setCurrentIndex(box->findData(label ? static_cast<int>(*label) : noLabel));
}

}  // namespace li4::ui
