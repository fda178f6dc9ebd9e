#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QString>

#include <optional>
#include <string>

#include "base/label.h"

namespace li4::ui {

inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

/// "Supported", or "No label".
QString labelText(std::optional<Label> label);

/// A drop-down list that long items do not widen.
QComboBox* comboBox(const QString& accessibleName, int characters);

/// A button that opens a menu, with the arrow of a drop-down list.
QPushButton* menuButton(const QString& text, QMenu* menu, const char* role = "");

/// An input with its caption, which also becomes its accessible name. `field` holds the input, if anything does.
void addField(QFormLayout* form, const QString& caption, QWidget* input, QLayout* field = nullptr);

/// Adds the three labels and "No label".
void addLabelItems(QComboBox* box);
/// The outer value is absent while another item is chosen.
std::optional<std::optional<Label>> chosenLabel(const QComboBox* box);
void chooseLabel(QComboBox* box, std::optional<Label> label);

}  // namespace li4::ui
