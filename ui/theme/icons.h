#pragma once

#include <QIcon>
#include <QPainterPath>

#include "core/verify/prediction.h"
#include "ui/theme/theme.h"

namespace li4::ui {

/// resources/icons/NAME.svg, sharp at any scale, with `currentColor` following the theme.
QIcon icon(const QString& name, QColor Colours::* colour = &Colours::muted);

/// A verdict has this one colour and this one shape everywhere. For a Label, pass verdictOf(label).
QColor verdictColour(Verdict verdict);
QPainterPath verdictShape(Verdict verdict, const QRectF& box);
/// The shape in its colour, as for a table cell's Qt::DecorationRole.
QIcon verdictIcon(Verdict verdict);
/// "Supported", "Refuted", "Neutral" or "Conflicting".
QString verdictName(Verdict verdict);

}  // namespace li4::ui
