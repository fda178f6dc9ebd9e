#pragma once

#include <QBoxLayout>

#include "ui/plots/plot_canvas.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

/// A plot under its title, with buttons to reset the zoom and to save. It is meant to lie on a Card.
class PlotWidget : public QWidget {
public:
    /// `title` is also the accessible name, and the name offered for a file.
    explicit PlotWidget(const QString& title);

    void setPlot(Plot plot) { canvas_->setPlot(std::move(plot)); }
    [[nodiscard]] const Plot& plot() const { return canvas_->plot(); }
    [[nodiscard]] PlotCanvas& canvas() const { return *canvas_; }

    /// Explains the plot in the title's tooltip.
    void setExplanation(const QString& text) { title_->setToolTip(plainToolTip(text)); }

    /// As PDF or CSV if the path ends so, and otherwise as PNG. A failure is shown below the title.
    void save(const QString& path);

private:
    void askAndSave(const QString& format);

    QLabel* title_;
    InlineMessage* message_ = new InlineMessage;
    PlotCanvas* canvas_ = new PlotCanvas;
};

}  // namespace li4::ui
