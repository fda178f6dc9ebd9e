#pragma once

#include "ui/train/run_watcher.h"
#include "ui/train/training_queue.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

class QueueRow;

/// The training lane's jobs, with their progress, to be paused, reordered and cancelled. Hidden while there are none.
class QueueCard : public Card {
public:
    QueueCard(AppContext& context, const TrainingQueue& queue, const RunWatcher& watcher);

private:
    void refresh();

    Jobs& jobs_;
    const TrainingQueue& queue_;
    const RunWatcher& watcher_;
    QVBoxLayout* list_ = new QVBoxLayout;
    QScrollArea* area_;
    std::map<JobId, QueueRow*> rows_;
};

}  // namespace li4::ui
