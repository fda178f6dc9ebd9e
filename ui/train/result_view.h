#pragma once

#include <QWidget>

#include "ui/train/run_report.h"
#include "ui/train/run_table_model.h"

namespace li4::ui {

struct RunChoice {
    std::optional<RunRow> selected;
    std::vector<RunRow> ticked;
};

/// A tab below the table of runs. Only the one on view is read for and drawn.
class ResultView : public QWidget {
public:
    [[nodiscard]] virtual Wanted wants(const RunChoice& choice) const = 0;
    /// Called at every change. What it wants may be missing from the report at first.
    virtual void present(const RunReport& report, const RunChoice& choice) = 0;
};

}  // namespace li4::ui
