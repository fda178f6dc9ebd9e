#pragma once

#include <QRectF>

#include "ui/plots/plot.h"

class QCustomPlot;

/// Turns a Plot into QCustomPlot's objects, in the theme's colours. Only PlotCanvas needs it.
namespace li4::ui {

/// Once, for a new canvas.
void layOutPlot(QCustomPlot& canvas);

/// Replaces what was drawn. Returns the ranges of x and y that show it all, and leaves the axes' ranges alone.
QRectF drawPlot(QCustomPlot& canvas, const Plot& plot);

/// Above the axes, where it hides no point, with as many names to a row as fit.
void placeLegend(QCustomPlot& canvas);

}  // namespace li4::ui
