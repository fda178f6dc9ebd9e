#include "ui/train/run_watcher.h"

namespace li4::ui {

RunWatcher::RunWatcher(const Workspace& workspace)
    : thread_([this, workspace](const std::stop_token& stop) { watch(stop, workspace); }) {}

void RunWatcher::setWatching(bool watching) {
    const std::scoped_lock lock(mutex_);
    watching_ = due_ = watching;
    wake_.notify_all();
}

void RunWatcher::want(const Wanted& wanted) {
    const std::scoped_lock lock(mutex_);
    due_ = std::exchange(wanted_, wanted) != wanted || due_;
    wake_.notify_all();
}

void RunWatcher::readNow() {
    const std::scoped_lock lock(mutex_);
    due_ = true;
    wake_.notify_all();
}

void RunWatcher::watch(const std::stop_token& stop, const Workspace& workspace) {
    RunReader reader(workspace);
    std::optional<RunReport> sent;
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return watching_; }) && !stop.stop_requested()) {
        due_ = false;
        const Wanted wanted = wanted_;
        lock.unlock();
        if (const RunReport& report = reader.read(wanted); report != sent) {
            sent = report;
            const auto deliver = [this, report] {
                report_ = report;
                emit changed();
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        }
        lock.lock();
        wake_.wait_for(lock, stop, std::chrono::milliseconds(500), [this] { return due_; });
    }
}

}  // namespace li4::ui
