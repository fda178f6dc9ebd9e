#pragma once

#include <QWidget>

#include "ui/plots/plot.h"

class QCustomPlot;

namespace li4::ui {

/// Shows a Plot to be explored. Only this and plot_drawing.cpp include QCustomPlot, which is slow to compile.
///
/// The wheel, + and - zoom; dragging and the arrow keys pan; a double click or 0 resets.
class PlotCanvas : public QWidget {
public:
    PlotCanvas();

    /// Keeps the user's zoom while the axes keep their titles, so that a live plot can be studied.
    void setPlot(Plot plot);
    [[nodiscard]] const Plot& plot() const { return plot_; }

    void resetZoom();
    /// The ranges of x and y that are on view.
    [[nodiscard]] QRectF view() const;
    /// Where a value lies in the widget.
    [[nodiscard]] QPointF positionOf(QPointF value) const;
    [[nodiscard]] QString hoverText(QPointF position) const;

    /// Paints as on the screen, at the widget's size, for an image or a page.
    void paintOn(QPaintDevice& device);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();

    QCustomPlot* canvas_;
    QWidget* focusRing_;
    Plot plot_;
    QRectF whole_;  ///< The view that shows everything. A heat map cannot be zoomed or moved beyond it.
    bool zoomed_ = false;
};

}  // namespace li4::ui
