#pragma once

#include "ui/train/estimator.h"
#include "ui/train/training_queue.h"
#include "ui/widgets/panels.h"

class QCheckBox;

namespace li4::ui {

class PlanForm;

/// The form for a new run, what it would take, and the buttons that book it.
class LaunchCard : public Card {
public:
    enum class Runs { One, Sweep };

    LaunchCard(AppContext& context, TrainingQueue& queue);

    void start(Runs runs);
    /// Estimates, and suggests a name, once the user has stopped typing.
    void refreshSoon() { delay_.start(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    /// Shows the mistake if there is none to give.
    std::optional<Plan> readPlan(Runs runs);
    void refresh();
    void showEstimate(const Estimates& estimates);
    void showMistake(const QString& message);
    void setBooking(bool booking);
    void saveConfig(Runs runs);

    AppContext& context_;
    TrainingQueue& queue_;
    Estimator estimator_;
    LatestCall booking_;
    QTimer delay_;
    PlanForm* form_;
    QCheckBox* ablations_;
    QLabel* estimate_ = paragraph("Estimating…");
    QLabel* sweepTitle_ = plainLabel("Sweep", "field");
    QLabel* sweepEstimate_ = paragraph("Estimating…");
    InlineMessage* message_ = new InlineMessage;
    QPushButton* start_ = pushButton("Start", "primary");
    QPushButton* sweep_ = pushButton("Sweep k");
    QPushButton* cancel_ = pushButton("Cancel");
};

}  // namespace li4::ui
