#pragma once

#include <QStatusBar>

#include "ui/shell/app_context.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/job_progress.h"

namespace li4::ui {

/// The device, and a running job with its progress and Cancel.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(AppContext& context);

private:
    void refresh();

    Jobs& jobs_;
    JobId shown_ = 0;
    ElidedLabel* text_ = new ElidedLabel;
    QLabel* others_ = plainLabel();
    JobProgressBar* bar_ = new JobProgressBar;
    QPushButton* cancel_ = pushButton("Cancel", "quiet");
};

}  // namespace li4::ui
