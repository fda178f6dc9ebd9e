#pragma once

#include "core/train/training_rows.h"
#include "ui/shell/app_context.h"

namespace li4::ui {

struct Estimates {
    QString run;
    QString sweep;  ///< Or why the plan cannot be swept.
    std::size_t sweepRuns = 0;
    QStringList warnings;  ///< About the data.
};

/// Works out what a plan would take, in the background.
class Estimator : public QObject {
    Q_OBJECT

public:
    explicit Estimator(AppContext& context) : context_(context), call_(context.jobs()) {}

    /// For the plan with its sweep, and without. Only the newest call is answered.
    void start(const Plan& plan, const std::string& nameStem);
    void stop() { call_.drop(); }
    /// The rows are otherwise read again only when the plan names other data.
    void forgetRows() { rows_.reset(); }

signals:
    void nameSuggested(const std::string& name);
    void estimated(const li4::ui::Estimates& estimates);
    void failed(const QString& message);

private:
    void measure(const Plan& plan);

    AppContext& context_;
    LatestCall call_;
    std::array<std::string, 3> references_;  ///< Of `rows_`.
    std::shared_ptr<const TrainingRows> rows_;
};

}  // namespace li4::ui
