#include "ui/plots/plot_canvas.h"

#include <qcustomplot.h>

#include <cmath>

#include "ui/theme/icons.h"
#include "ui/widgets/basics.h"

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
        // A custom shape is drawn at its own size when the scatter size is 6.
        const QRectF box(-markerSize / 2, -markerSize / 2, markerSize, markerSize);
        const QPainterPath shape = verdictShape(verdictOf(series.label.value_or(Label::Supported)), box);
        graph->setScatterStyle(QCPScatterStyle(shape, QPen(colour, 0.5), colour, 6));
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
    QCPAbstractPlottable* drawn = nullptr;
    if (bars) {
        auto* columns = new QCPBars(canvas.xAxis, canvas.yAxis);
        columns->setData(x, y, true);
        columns->setWidth(series.barWidth);
        columns->setPen(Qt::NoPen);
        columns->setBrush(colour);
        drawn = columns;
    } else {
        drawn = addLine(canvas, series, colour, x, y);
    }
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

/// The range of the data along one axis, with room around it. Bars stand on zero.
QCPRange fittedRange(const Plot& plot, bool vertical) {
    std::vector<double> ends;
    for (const Series& series : plot.series) {
        const bool bars = series.kind == Series::Kind::Bars;
        for (const PlotPoint& point : series.points) {
            const double error = std::isfinite(point.error) ? point.error : 0;
            const double half = bars ? series.barWidth / 2 : 0;
            if (isDrawn(point) && vertical) {
                ends.insert(ends.end(), {point.y - error, point.y + error, bars ? 0 : point.y});
            } else if (isDrawn(point)) {
                ends.insert(ends.end(), {point.x - half, point.x + half});
            }
        }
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

/// Above the axes, where it hides no point, with as many names to a row as fit.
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

}  // namespace

PlotCanvas::PlotCanvas() : canvas_(new QCustomPlot) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(canvas_);
    setMinimumSize(180, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    canvas_->setFocusProxy(this);
    canvas_->setLocale(QLocale::c());
    canvas_->setAutoAddPlottableToLegend(false);
    canvas_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    canvas_->setPlottingHint(QCP::phCacheLabels, false);  // Cached labels blur when the screen is scaled.
    canvas_->axisRect()->setMinimumMargins({4, 8, 12, 4});
    canvas_->axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, new QCPMarginGroup(canvas_));
    canvas_->plotLayout()->insertRow(0);
    auto* legendRow = new QCPLayoutInset;
    canvas_->plotLayout()->addElement(0, 0, legendRow);
    legendRow->addElement(canvas_->legend, Qt::AlignLeft | Qt::AlignTop);
    canvas_->plotLayout()->setRowSpacing(0);
    canvas_->legend->setBorderPen(Qt::NoPen);
    canvas_->legend->setBrush(Qt::NoBrush);
    canvas_->legend->setIconSize(20, 12);
    canvas_->legend->setMargins({});
    canvas_->installEventFilter(this);
    for (QCPAxis* axis : {canvas_->xAxis, canvas_->yAxis}) {
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] { zoomed_ = true; });
    }
    connect(canvas_, &QCustomPlot::beforeReplot, this, [this] {
        if (plot_.heatMap) {
            canvas_->xAxis->setRange(canvas_->xAxis->range().bounded(wholeX_.first, wholeX_.second));
        }
    });
    connect(canvas_, &QCustomPlot::mouseDoubleClick, this, &PlotCanvas::resetZoom);
    connect(&Theme::instance(), &Theme::changed, this, &PlotCanvas::rebuild);
    resetZoom();
}

void PlotCanvas::setPlot(Plot plot) {
    zoomed_ = zoomed_ && !plot_.empty() && plot.x.title == plot_.x.title && plot.y.title == plot_.y.title;
    plot_ = std::move(plot);
    rebuild();
}

void PlotCanvas::resetZoom() {
    zoomed_ = false;
    rebuild();
}

void PlotCanvas::rebuild() {
    canvas_->clearPlottables();
    canvas_->clearItems();
    if (QCPLayoutGrid* grid = canvas_->plotLayout(); grid->hasElement(1, 1)) {
        grid->remove(grid->element(1, 1));
        grid->simplify();
    }
    canvas_->setBackground(colours().surface);
    const bool empty = plot_.empty();
    const bool map = plot_.heatMap && !empty;
    const auto rangeOf = [&](const Axis& axis, bool vertical) {
        return axis.range ? QCPRange(axis.range->first, axis.range->second) : fittedRange(plot_, vertical);
    };
    const QCPRange x = map ? addHeatMap(*canvas_, *plot_.heatMap) : rangeOf(plot_.x, false);
    wholeX_ = {x.lower, x.upper};
    for (int position = 0; const Series& series : plot_.series) {
        addSeries(*canvas_, series, position++);
    }
    if (empty) {
        addEmptyText(*canvas_, plot_.emptyText);
    }
    placeLegend(*canvas_);
    styleAxis(*canvas_->xAxis, plot_.x);
    styleAxis(*canvas_->yAxis, plot_.y);
    canvas_->xAxis->setTickLabels(!empty);
    canvas_->yAxis->setTickLabels(!empty);
    canvas_->yAxis->grid()->setVisible(!empty && !map);
    canvas_->yAxis->setRangeReversed(map);
    const Qt::Orientations movable = map ? Qt::Horizontal : Qt::Horizontal | Qt::Vertical;
    canvas_->axisRect()->setRangeDrag(movable);
    canvas_->axisRect()->setRangeZoom(movable);
    const bool zoomed = zoomed_;
    if (!zoomed) {
        canvas_->xAxis->setRange(x);
    }
    if (map) {
        canvas_->yAxis->setRange(-0.5, static_cast<double>(plot_.heatMap->rows.size()) - 0.5);
    } else if (!zoomed) {
        canvas_->yAxis->setRange(rangeOf(plot_.y, true));
    }
    zoomed_ = zoomed;
    canvas_->replot(QCustomPlot::rpQueuedReplot);
}

QRectF PlotCanvas::view() const {
    const QCPRange x = canvas_->xAxis->range();
    const QCPRange y = canvas_->yAxis->range();
    return {x.lower, y.lower, x.size(), y.size()};
}

QPointF PlotCanvas::positionOf(QPointF value) const {
    return {canvas_->xAxis->coordToPixel(value.x()), canvas_->yAxis->coordToPixel(value.y())};
}

QString PlotCanvas::hoverText(QPointF position) const {
    if (!canvas_->axisRect()->rect().contains(position.toPoint())) {
        return {};
    }
    const QPointF value(canvas_->xAxis->pixelToCoord(position.x()), canvas_->yAxis->pixelToCoord(position.y()));
    if (plot_.heatMap) {
        return describeCell(plot_, value);
    }
    QString text;
    double nearest = 30;
    for (const Series& series : plot_.series) {
        for (const PlotPoint& point : series.points) {
            const bool overBar =
                series.kind == Series::Kind::Bars && std::abs(point.x - value.x()) <= series.barWidth / 2;
            const double distance = overBar ? 0 : QLineF(position, positionOf({point.x, point.y})).length();
            if (isDrawn(point) && distance < nearest) {
                nearest = distance;
                text = describePoint(plot_, series, point);
            }
        }
    }
    return text;
}

void PlotCanvas::paintOn(QPaintDevice& device) {
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, device.devType() != QInternal::Image);
    painter.setMode(QCPPainter::pmNonCosmetic);
    canvas_->toPainter(&painter, width(), height());
}

bool PlotCanvas::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        placeLegend(*canvas_);
    } else if (event->type() == QEvent::MouseMove) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const QString text = mouse.buttons() == Qt::NoButton ? hoverText(mouse.position()) : QString();
        QToolTip::showText(mouse.globalPosition().toPoint(), plainToolTip(text), canvas_);
    }
    return event->type() == QEvent::ToolTip;
}

void PlotCanvas::keyPressEvent(QKeyEvent* event) {
    const auto is = [&](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const int zoom = is(Qt::Key_Plus) + is(Qt::Key_Equal) - is(Qt::Key_Minus);
    const QPoint pan(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Up) - is(Qt::Key_Down));
    if (event->key() == Qt::Key_0) {
        resetZoom();
    } else if (zoom == 0 && pan.isNull()) {
        event->ignore();
    } else {
        const auto move = [&](QCPAxis& axis, int steps) {
            axis.scaleRange(std::pow(0.8, zoom));
            axis.moveRange(axis.range().size() * steps / 10);
        };
        move(*canvas_->xAxis, pan.x());
        if (!plot_.heatMap) {
            move(*canvas_->yAxis, pan.y());
        }
        canvas_->replot();
    }
}

}  // namespace li4::ui
