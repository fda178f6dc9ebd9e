#pragma once

#include <memory>

#include "base/files.h"
#include "core/library/model_library.h"
#include "core/train/run.h"
#include "core/train/training_rows.h"

/// The life of a training: booked, executed, perhaps interrupted and booked again, and deleted.
namespace li4 {

/// The right to execute a training. While a copy lives, its runs are queued or running; once none does, in this
/// process or because the process died, those that have not ended are interrupted.
struct Booking {
    Training training;
    std::shared_ptr<const FileLock> lock;
};

/// `stem`, or the first of "STEM-2", "STEM-3" and so on, that no model or run has.
std::string freeName(const ModelLibrary& library, const std::string& stem);

/// Checks the plan, copies its rows and fetches its encoder, so that mistakes show now and not when its turn comes.
/// `point`, from 0, books only that run of a sweep.
Booking book(ModelLibrary& library, Plan plan, const TrainingRows& rows, const Task& task,
             std::optional<int> point = std::nullopt);

/// To resume a training, by its name or that of one of its runs. Refuses one that is running or has ended.
Booking bookAgain(const Workspace& workspace, const std::string& name);

/// Trains each run that has not ended, from its last checkpoint. Saves before it throws Cancelled.
/// A run that diverges is marked as failed, and the next one goes on.
Training execute(ModelLibrary& library, const Booking& booking, const Task& task);

/// Records that the user, and no accident, stopped the training.
void markCancelled(const Workspace& workspace, const Booking& booking);

/// Removes the runs, curves and checkpoints, and leaves the model. Refuses a training that is running.
void deleteTraining(const Workspace& workspace, const std::string& name);

/// Takes a training's lock, or says that it is running.
std::shared_ptr<const FileLock> lockTraining(const Workspace& workspace, const Training& training);

}  // namespace li4
