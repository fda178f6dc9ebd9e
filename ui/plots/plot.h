#pragma once

#include <QPointF>
#include <QStringList>

#include <optional>
#include <span>
#include <vector>

#include "base/label.h"

namespace li4::ui {

/// A point whose x or y is not finite is left out, and leaves a gap in a line.
struct PlotPoint {
    double x = 0;
    double y = 0;
    double error = 0;  ///< Half the length of its error bar.
};

struct Series {
    enum class Kind { Line, DashedLine, Points, Bars };

    QString name;  ///< Shown in the legend, which appears once two series have names.
    Kind kind = Kind::Line;
    std::vector<PlotPoint> points;
    std::optional<int> colour;   ///< An index for seriesColour(); by default, the series' position.
    std::optional<Label> label;  ///< Gives the series that label's colour and shape.
    double barWidth = 0.7;       ///< In units of x.
    bool markers = true;         ///< On the points of a short line. A lone point has one in any case.
};

struct Axis {
    QString title;                                   ///< With its unit, as in "Accuracy (%)".
    std::optional<std::pair<double, double>> range;  ///< By default, that of the data.
    bool wholeNumbers = false;
    QStringList categories;  ///< Names for 0, 1, 2, ...
};

/// Row r, from the top, is category r of the y axis. Column c is at x = c.
struct HeatMap {
    QString valueTitle;
    std::vector<std::vector<float>> rows;
    double low = 0;  ///< Below 0, the colours diverge from the middle of the range.
    double high = 1;
};

struct Plot {
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::optional<HeatMap> heatMap;
    QString emptyText;  ///< Shown while there is nothing to draw.

    [[nodiscard]] bool empty() const;
};

bool isDrawn(const PlotPoint& point);

/// Counts in equal bins from `low` to `high`. Values outside go to the end bins; NaN is left out.
Series histogram(std::span<const float> values, double low, double high, int bins);

/// What hovering says of a point, and of the heat map at a position (nothing, beside the map).
QString describePoint(const Plot& plot, const Series& series, const PlotPoint& point);
QString describeCell(const Plot& plot, QPointF position);

/// The plot's values as UTF-8, a row for each point or cell.
QByteArray toCsv(const Plot& plot);

}  // namespace li4::ui
