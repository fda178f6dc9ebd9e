#include "ui/plots/plot_canvas.h"

#include <qcustomplot.h>

#include <cmath>

#include "ui/plots/plot_drawing.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

namespace li4::ui {

PlotCanvas::PlotCanvas() : canvas_(new QCustomPlot), focusRing_(new QFrame) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(canvas_, 0, 0);
    layout->addWidget(focusRing_, 0, 0);
    setRole(focusRing_, "focusRing");
    focusRing_->setAttribute(Qt::WA_TransparentForMouseEvents);
    focusRing_->hide();
    setMinimumSize(180, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    canvas_->setFocusProxy(this);
    canvas_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    layOutPlot(*canvas_);
    canvas_->installEventFilter(this);
    for (QCPAxis* axis : {canvas_->xAxis, canvas_->yAxis}) {
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] { zoomed_ = true; });
    }
    connect(canvas_, &QCustomPlot::beforeReplot, this, [this] {
        if (plot_.heatMap) {
            canvas_->xAxis->setRange(canvas_->xAxis->range().bounded(whole_.left(), whole_.right()));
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
    whole_ = drawPlot(*canvas_, plot_);
    const bool map = plot_.heatMap && !plot_.empty();
    const Qt::Orientations movable = map ? Qt::Horizontal : Qt::Horizontal | Qt::Vertical;
    canvas_->axisRect()->setRangeDrag(movable);
    canvas_->axisRect()->setRangeZoom(movable);
    const bool zoomed = zoomed_;
    if (!zoomed) {
        canvas_->xAxis->setRange(whole_.left(), whole_.right());
    }
    if (map || !zoomed) {
        canvas_->yAxis->setRange(whole_.top(), whole_.bottom());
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

void PlotCanvas::focusInEvent(QFocusEvent* /*event*/) {
    focusRing_->show();
}

void PlotCanvas::focusOutEvent(QFocusEvent* /*event*/) {
    focusRing_->hide();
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
