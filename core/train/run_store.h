#pragma once

#include <functional>
#include <memory>

#include "core/analysis/bootstrap.h"
#include "core/train/run.h"
#include "core/workspace/workspace.h"

namespace li4 {

/// Trainings, their runs and their curves in the workspace's database. For one thread.
class RunStore {
public:
    explicit RunStore(Workspace workspace);

    /// Oldest first. A run whose process has died reads as interrupted.
    [[nodiscard]] std::vector<Training> trainings() const;
    /// By its own name, or that of one of its runs.
    [[nodiscard]] std::optional<Training> find(const std::string& name) const;
    /// As find, but throws if there is none.
    [[nodiscard]] Training get(const std::string& name) const;
    [[nodiscard]] std::vector<CurvePoint> curve(const Run& run) const;
    /// Of a run that has ended, on the split where runs are compared.
    [[nodiscard]] std::vector<ClaimTally> claims(const Run& run) const;

    /// Holds a training's rows and checkpoint until all its runs have ended.
    [[nodiscard]] std::filesystem::path folderOf(const Training& training) const;
    /// Whoever holds this file's lock is running the training, or has it in a queue.
    [[nodiscard]] std::filesystem::path lockOf(const Training& training) const;

    /// Calls `change` in one transaction.
    void atomically(const std::function<void()>& change);
    /// Adds the training, if it is new, and then each of its runs, which get their ids.
    void add(Training& training);
    void update(const Run& run);
    void setClaims(const Run& run, const std::vector<ClaimTally>& claims);
    void addPoints(const Run& run, const std::vector<CurvePoint>& points);
    void dropPointsAfter(const Run& run, std::int64_t step);
    void remove(const Training& training);

private:
    [[nodiscard]] std::vector<Training> select(const std::optional<std::string>& name) const;

    Workspace workspace_;
    std::shared_ptr<SQLite::Database> database_;
};

}  // namespace li4
