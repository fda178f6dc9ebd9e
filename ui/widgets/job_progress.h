#pragma once

#include <QProgressBar>

#include "core/jobs/job.h"

namespace li4::ui {

/// Such as "Downloading the model: 120 of 370 MB · 40 s left", "Waiting" or "Paused".
QString progressText(const JobStatus& status);

/// A thin bar, which runs to and fro while the total is unknown.
class JobProgressBar : public QProgressBar {
public:
    JobProgressBar();
    void setProgress(const Progress& progress);
};

}  // namespace li4::ui
