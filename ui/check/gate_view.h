#pragma once

#include "core/model/gates.h"
#include "ui/plots/plot_widget.h"
#include "ui/shell/app_context.h"

class QButtonGroup;
class QStackedWidget;

namespace li4::ui {

/// One gate of every call as a heat map, with the distribution of its values beside it.
class GateView : public QWidget {
public:
    explicit GateView(AppContext& context);

    /// None means that the model has no gates.
    void setGates(std::vector<GateValues> gates);
    void clear();

private:
    void draw();

    std::vector<GateValues> gates_;
    QButtonGroup* choice_;
    QStackedWidget* stack_;
    EmptyState* empty_ = new EmptyState("gates", {}, {});
    ElidedLabel* meaning_ = new ElidedLabel({}, "muted");
    PlotWidget* map_ = new PlotWidget("Every call, by channel");
    PlotWidget* distribution_ = new PlotWidget("Distribution");
};

}  // namespace li4::ui
