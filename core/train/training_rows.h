#pragma once

#include <filesystem>

#include "core/data/load.h"
#include "core/train/plan.h"

namespace li4 {

/// The labelled rows of a plan, by their role.
struct TrainingRows {
    LoadedData train, dev, test;
    int labels = 0;
    std::vector<std::string> warnings;
};

/// Refuses data that nothing can be learnt from, before any time is spent on it.
TrainingRows loadTrainingRows(const Workspace& workspace, const Plan& plan, const Task& task,
                              const ReadOptions& options = {});

/// A training keeps a copy of its rows, so that it resumes on the same ones whatever has become of their source.
void writeRowsCopy(const std::filesystem::path& folder, const TrainingRows& rows);
/// Only the examples, with their text and label.
TrainingRows readRowsCopy(const std::filesystem::path& folder);

}  // namespace li4
