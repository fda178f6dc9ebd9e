#pragma once

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

#include "ui/train/run_report.h"

namespace li4::ui {

/// Polls the workspace, so that the runs of other processes show too. It has a thread of its own: in a lane it would
/// wait behind a download, and show in the status bar twice a second.
class RunWatcher : public QObject {
    Q_OBJECT

public:
    explicit RunWatcher(const Workspace& workspace);

    /// It reads nothing while it is not watching.
    void setWatching(bool watching);
    void want(const Wanted& wanted);
    void readNow();

    [[nodiscard]] const RunReport& report() const { return report_; }

signals:
    /// After the first reading, and after each one that differs from the last.
    void changed();

private:
    void watch(const std::stop_token& stop, const Workspace& workspace);

    RunReport report_;
    std::mutex mutex_;  ///< For the next three.
    Wanted wanted_;
    bool watching_ = false;
    bool due_ = false;
    std::condition_variable_any wake_;
    std::jthread thread_;
};

}  // namespace li4::ui
