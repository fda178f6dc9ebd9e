#pragma once

#include <QStringList>
#include <QVariant>

#include <functional>

#include "core/train/plan.h"

namespace li4::ui {

/// A part of a plan that the form edits, and that a preset gives a value.
struct Setting {
    enum class Input { Text, Tick, Choice, Rounds, Encoder };

    QString key;  ///< For the draft.
    QString caption;
    QString explanation;
    Input input = Input::Text;
    std::function<QVariant(const Plan&)> read;
    /// Throws a UsageError for text that is not of the right kind. Ranges are left to requireValid().
    std::function<void(Plan&, const QVariant&)> write;
    QStringList choices;
    bool needsTuning = false;  ///< Has no effect while the encoder is frozen.
};

/// The encoder and k, and then those under "More". The plans that they take must have a sweep.
std::vector<Setting> planSettings();

}  // namespace li4::ui
