#pragma once

#include <QStringList>

#include "core/train/run.h"

namespace li4::ui {

/// The last part of a hub name or a path, without its revision.
QString encoderText(const std::string& encoder);

/// Such as "head only" or "fine-tuned".
QString learningText(const Plan& plan);

QStringList listOf(const std::vector<std::string>& texts);

/// The first of some notes, for a message whose tooltip has them all.
QString firstOf(const QStringList& notes);

}  // namespace li4::ui
