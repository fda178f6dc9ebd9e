#pragma once

#include "ui/train/result_view.h"

namespace li4::ui {

class PlotWidget;

/// Plots against the epoch, side by side, with a line for the selected run and for each ticked one.
class CurveView : public ResultView {
public:
    enum class Topic { Learning, Gates, Speed };

    explicit CurveView(Topic topic);

    [[nodiscard]] Wanted wants(const RunChoice& choice) const override;
    void present(const RunReport& report, const RunChoice& choice) override;

private:
    std::map<std::size_t, PlotWidget*> plots_;  ///< By their measure's number.
    std::optional<std::vector<std::shared_ptr<const RunReport::Curve>>> drawn_;
};

}  // namespace li4::ui
