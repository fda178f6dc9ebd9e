#include "ui/plots/plot_drawing.h"

#include <qcustomplot.h>

#include <cmath>

#include "ui/theme/icons.h"

namespace li4::ui {

namespace {

QFont smallFont() {
    QFont font = QApplication::font();
    font.setPixelSize(11);
    return font;
}

/// Ticks at 1, 2 and 5 times a power of ten.
class RoundTicker : public QCPAxisTicker {
public:
    explicit RoundTicker(bool wholeNumbers) : wholeNumbers_(wholeNumbers) {}

protected:
    double getTickStep(const QCPRange& range) override {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / tickCount(), &magnitude);
        return std::max(pickClosest(mantissa, {1, 2, 5, 10}) * magnitude, wholeNumbers_ ? 1.0 : 0.0);
    }

private:
    bool wholeNumbers_;
};

void styleAxis(QCPAxis& axis, const Axis& spec) {
    axis.setLabel(spec.title);
    axis.setLabelFont(smallFont());
    axis.setLabelColor(colours().muted);
    axis.setTickLabelFont(smallFont());
    axis.setTickLabelColor(colours().muted);
    axis.setNumberFormat("g");
    axis.setBasePen(axis.orientation() == Qt::Horizontal ? QPen(colours().outline) : QPen(Qt::NoPen));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.grid()->setVisible(axis.axisType() == QCPAxis::atLeft && spec.categories.isEmpty());
    axis.grid()->setPen(QPen(colours().border));
    axis.grid()->setZeroLinePen(Qt::NoPen);
    if (spec.categories.isEmpty()) {
        axis.setTicker(QSharedPointer<RoundTicker>::create(spec.wholeNumbers));
        return;
    }
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (double position = 0; const QString& name : spec.categories) {
        names->addTick(position++, name);
    }
    axis.setTicker(names);
}

QCPScatterStyle markerOf(Label label, const QColor& colour, const QRectF& box) {
    constexpr double ownSize = 6;  // At which QCustomPlot draws a custom shape unscaled.
    return {verdictShape(verdictOf(label), box), QPen(colour, 0.5), colour, ownSize};
}

QCPAbstractPlottable* addBars(QCustomPlot& canvas, const Series& series, const QColor& colour, const QVector<double>& x,
                              const QVector<double>& y) {
    auto* bars = new QCPBars(canvas.xAxis, canvas.yAxis);
    bars->setData(x, y, true);
    bars->setWidth(series.barWidth);
    bars->setPen(Qt::NoPen);
    bars->setBrush(colour);
    if (series.label) {
        constexpr QRectF aboveTheBar(-5, -14, 10, 10);
        QCPGraph* shapes = canvas.addGraph();
        shapes->setData(x, y, true);
        shapes->setLineStyle(QCPGraph::lsNone);
        shapes->setScatterStyle(markerOf(*series.label, colour, aboveTheBar));
    }
    return bars;
}

QCPAbstractPlottable* addLine(QCustomPlot& canvas, const Series& series, const QColor& colour, const QVector<double>& x,
                              const QVector<double>& y) {
    constexpr qsizetype mostMarkers = 40;
    constexpr double markerSize = 7;
    QCPGraph* graph = canvas.addGraph();
    graph->setData(x, y, true);
    graph->setPen(QPen(colour, 1.8, series.kind == Series::Kind::DashedLine ? Qt::DashLine : Qt::SolidLine));
    graph->setLineStyle(series.kind == Series::Kind::Points ? QCPGraph::lsNone : QCPGraph::lsLine);
    if (series.kind == Series::Kind::Points ||
        x.size() <= (series.kind == Series::Kind::Line && series.markers ? mostMarkers : 1)) {
        const QRectF box(-markerSize / 2, -markerSize / 2, markerSize, markerSize);
        graph->setScatterStyle(markerOf(series.label.value_or(Label::Supported), colour, box));
    }
    return graph;
}

void addSeries(QCustomPlot& canvas, const Series& series, int position) {
    const QColor colour =
        series.label ? verdictColour(verdictOf(*series.label)) : seriesColour(series.colour.value_or(position));
    const bool bars = series.kind == Series::Kind::Bars;
    std::vector<PlotPoint> points = series.points;
    std::erase_if(points, [&](const PlotPoint& point) { return bars ? !isDrawn(point) : !std::isfinite(point.x); });
    std::ranges::stable_sort(points, {}, &PlotPoint::x);
    QVector<double> x;
    QVector<double> y;
    QVector<double> errors;
    for (const PlotPoint& point : points) {
        x << point.x;
        y << (isDrawn(point) ? point.y : qQNaN());
        errors << (point.error > 0 && std::isfinite(point.error) ? point.error : qQNaN());
    }
    QCPAbstractPlottable* drawn = (bars ? addBars : addLine)(canvas, series, colour, x, y);
    if (!series.name.isEmpty()) {
        drawn->setName(series.name);
        drawn->addToLegend();
    }
    if (std::ranges::any_of(errors, [](double error) { return error > 0; })) {
        auto* whiskers = new QCPErrorBars(canvas.xAxis, canvas.yAxis);
        whiskers->setDataPlottable(drawn);
        whiskers->setData(errors);
        whiskers->setSymbolGap(0);
        whiskers->setPen(QPen(bars ? colours().text : colour, 1.3));
    }
}

QCPColorGradient gradientOf(const HeatMap& map) {
    // Blue against gold, so that no cell is mistaken for a label's colour.
    const bool dark = Theme::instance().dark();
    const QColor zero = dark ? colours().hover : colours().window;
    const QColor high(dark ? 0x9aa8ff : 0x2f3bb3);
    QCPColorGradient gradient;
    gradient.setColorStops(map.low < 0
                               ? QMap<double, QColor>{{0, QColor(dark ? 0xf0bd55 : 0xc48a00)}, {0.5, zero}, {1, high}}
                               : QMap<double, QColor>{{0, zero}, {1, high}});
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

/// Returns the range of x that the cells cover.
QCPRange addHeatMap(QCustomPlot& canvas, const HeatMap& map) {
    auto* scale = new QCPColorScale(&canvas);
    canvas.plotLayout()->addElement(1, 1, scale);
    scale->setBarWidth(10);
    scale->setRangeDrag(false);
    scale->setRangeZoom(false);
    scale->setMarginGroup(QCP::msTop | QCP::msBottom, canvas.axisRect()->marginGroup(QCP::msTop));
    for (QCPAxis* edge : scale->axis()->axisRect()->axes()) {
        edge->setBasePen(Qt::NoPen);
    }
    styleAxis(*scale->axis(), {.title = map.valueTitle});
    scale->axis()->setBasePen(Qt::NoPen);
    scale->axis()->ticker()->setTickCount(3);

    const auto width = [](const std::vector<float>& row) { return static_cast<int>(row.size()); };
    const int columns = width(*std::ranges::max_element(map.rows, {}, width));
    // QCustomPlot gives a lone row or column no extent, so a blank one lies beyond the last.
    const int rows = static_cast<int>(map.rows.size());
    auto* cells = new QCPColorMap(canvas.xAxis, canvas.yAxis);
    cells->data()->setSize(columns + 1, rows + 1);
    cells->data()->setRange(QCPRange(0, columns), QCPRange(0, rows));
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const bool filled = row < rows && column < width(map.rows[row]) && std::isfinite(map.rows[row][column]);
            cells->data()->setCell(column, row, filled ? map.rows[row][column] : qQNaN());
        }
    }
    cells->setInterpolate(false);
    cells->setColorScale(scale);
    cells->setGradient(gradientOf(map));
    cells->setDataRange(QCPRange(map.low, map.high));
    return {-0.5, columns - 0.5};
}

/// Adds the values that must be on view along one axis.
void addEnds(std::vector<double>& ends, const Series& series, bool vertical) {
    constexpr double roomForShape = 1.12;
    const bool bars = series.kind == Series::Kind::Bars;
    const double reach = bars && series.label ? roomForShape : 1;
    const double half = bars ? series.barWidth / 2 : 0;
    for (const PlotPoint& point : series.points) {
        const double error = std::isfinite(point.error) ? point.error : 0;
        if (isDrawn(point) && vertical) {
            ends.insert(ends.end(), {point.y - error, point.y + error, bars ? 0 : point.y, point.y * reach});
        } else if (isDrawn(point)) {
            ends.insert(ends.end(), {point.x - half, point.x + half});
        }
    }
}

/// The range of the data along one axis, with room around it. Bars stand on zero.
QCPRange fittedRange(const Plot& plot, bool vertical) {
    std::vector<double> ends;
    for (const Series& series : plot.series) {
        addEnds(ends, series, vertical);
    }
    if (ends.empty()) {
        return {0, 1};
    }
    const auto [low, high] = std::ranges::minmax(ends);
    const double room = high > low ? (high - low) * 0.06 : (low == 0 ? 1 : std::abs(low) * 0.05);
    const bool standing = std::ranges::count(plot.series, Series::Kind::Bars, &Series::kind) > 0;
    return {vertical && standing && low == 0 ? 0 : low - room, high + room};
}

void addEmptyText(QCustomPlot& canvas, const QString& text) {
    auto* note = new QCPItemText(&canvas);
    note->position->setType(QCPItemPosition::ptAxisRectRatio);
    note->position->setCoords(0.5, 0.5);
    note->setText(text);
    note->setFont(QApplication::font());
    note->setColor(colours().muted);
}

}  // namespace

void layOutPlot(QCustomPlot& canvas) {
    canvas.setLocale(QLocale::c());
    canvas.setAutoAddPlottableToLegend(false);
    canvas.setPlottingHint(QCP::phCacheLabels, false);  // Cached labels blur when the screen is scaled.
    canvas.axisRect()->setMinimumMargins({4, 8, 12, 4});
    canvas.axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, new QCPMarginGroup(&canvas));
    canvas.plotLayout()->insertRow(0);
    auto* legendRow = new QCPLayoutInset;
    canvas.plotLayout()->addElement(0, 0, legendRow);
    legendRow->addElement(canvas.legend, Qt::AlignLeft | Qt::AlignTop);
    canvas.plotLayout()->setRowSpacing(0);
    canvas.legend->setBorderPen(Qt::NoPen);
    canvas.legend->setBrush(Qt::NoBrush);
    canvas.legend->setIconSize(20, 12);
    canvas.legend->setMargins({});
}

QRectF drawPlot(QCustomPlot& canvas, const Plot& plot) {
    canvas.clearPlottables();
    canvas.clearItems();
    if (QCPLayoutGrid* grid = canvas.plotLayout(); grid->hasElement(1, 1)) {
        grid->remove(grid->element(1, 1));
        grid->simplify();
    }
    canvas.setBackground(colours().surface);
    const bool empty = plot.empty();
    const bool map = plot.heatMap && !empty;
    const auto rangeOf = [&](const Axis& axis, bool vertical) {
        return axis.range ? QCPRange(axis.range->first, axis.range->second) : fittedRange(plot, vertical);
    };
    const QCPRange x = map ? addHeatMap(canvas, *plot.heatMap) : rangeOf(plot.x, false);
    const QCPRange y =
        map ? QCPRange(-0.5, static_cast<double>(plot.heatMap->rows.size()) - 0.5) : rangeOf(plot.y, true);
    for (int position = 0; const Series& series : plot.series) {
        addSeries(canvas, series, position++);
    }
    if (empty) {
        addEmptyText(canvas, plot.emptyText);
    }
    placeLegend(canvas);
    styleAxis(*canvas.xAxis, plot.x);
    styleAxis(*canvas.yAxis, plot.y);
    canvas.xAxis->setTickLabels(!empty);
    canvas.yAxis->setTickLabels(!empty);
    canvas.yAxis->grid()->setVisible(!empty && !map);
    canvas.yAxis->setRangeReversed(map);
    return {QPointF(x.lower, y.lower), QPointF(x.upper, y.upper)};
}

void placeLegend(QCustomPlot& canvas) {
    constexpr int roomForIcon = 44;
    QCPLegend& legend = *canvas.legend;
    int widest = 0;
    for (const QCPAbstractPlottable* drawn : canvas.findChildren<QCPAbstractPlottable*>()) {
        widest = std::max(widest, QFontMetrics(smallFont()).horizontalAdvance(drawn->name()));
    }
    legend.setFont(smallFont());
    legend.setTextColor(colours().text);
    legend.setWrap(std::max(1, canvas.width() / (widest + roomForIcon)));
    legend.setFillOrder(QCPLayoutGrid::foColumnsFirst, true);
    legend.setVisible(legend.itemCount() > 1);
    const int height = legend.visible() ? std::min(legend.minimumOuterSizeHint().height(), canvas.height() / 3) : 0;
    legend.layout()->setMinimumSize(0, height);
    legend.layout()->setMaximumSize(QWIDGETSIZE_MAX, height);
}

}  // namespace li4::ui
