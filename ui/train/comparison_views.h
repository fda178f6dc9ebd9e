#pragma once

#include "ui/train/result_view.h"

class QCheckBox;
class QLabel;
class QTextEdit;

namespace li4::ui {

class GroupTable;
class PlotWidget;

/// The paper's Figure 3: a line for each sweep that has a ticked run, or else for the selected and the latest sweeps.
class KView : public ResultView {
public:
    KView();

    [[nodiscard]] Wanted wants(const RunChoice& /*choice*/) const override { return {.sweeps = true}; }
    void present(const RunReport& report, const RunChoice& choice) override;

private:
    void draw();

    RunReport::Sweeps sweeps_;
    PlotWidget* plot_;
    QTextEdit* findings_;
    QCheckBox* withPublished_;
};

/// The paper's Table 5, for the selected run's sweep or else the latest.
class AblationView : public ResultView {
public:
    AblationView();

    [[nodiscard]] Wanted wants(const RunChoice& /*choice*/) const override { return {.sweeps = true}; }
    void present(const RunReport& report, const RunChoice& choice) override;

private:
    void draw();

    std::shared_ptr<const SweepResult> sweep_;
    QLabel* caption_;
    QLabel* hint_;
    GroupTable* table_;
    QTextEdit* differences_;
};

class MeansView : public ResultView {
public:
    MeansView();

    [[nodiscard]] Wanted wants(const RunChoice& /*choice*/) const override { return {.means = true}; }
    void present(const RunReport& report, const RunChoice& choice) override;

private:
    std::shared_ptr<const std::vector<RunGroup>> groups_;
    GroupTable* table_;
};

}  // namespace li4::ui
