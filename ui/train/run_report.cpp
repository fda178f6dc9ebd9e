#include "ui/train/run_report.h"

#include <algorithm>
#include <utility>

namespace li4::ui {

namespace {

bool sameRuns(const Training& left, const Training& right) {
    const auto progress = [](const Run& run) { return std::tie(run.id, run.state, run.seconds, run.message); };
    return std::ranges::equal(left.runs, right.runs, {}, progress, progress);
}

bool sameCurve(const RunReport::Curve& left, const RunReport::Curve& right) {
    const auto mark = [](const CurvePoint& point) { return std::tie(point.step, point.devAccuracy); };
    return std::ranges::equal(left, right, {}, mark, mark);
}

std::vector<std::int64_t> finishedRuns(std::span<const Training> trainings) {
    std::vector<std::int64_t> ids;
    for (const Training& training : trainings) {
        for (const Run& run : training.runs) {
            if (run.state == RunState::Finished) {
                ids.push_back(run.id);
            }
        }
    }
    return ids;
}

}  // namespace

const RunReport& RunReader::read(const Wanted& wanted) {
    try {
        if (!store_) {
            store_.emplace(workspace_);
        }
        std::vector<Training> trainings = store_->trainings();
        const bool changed = !std::ranges::equal(trainings, *report_.trainings, sameRuns);
        if (changed) {
            report_.trainings = std::make_shared<const std::vector<Training>>(std::move(trainings));
        }
        readCurves(wanted, changed);
        if (wanted.sweeps) {
            readSweeps();
        }
        if (wanted.means) {
            readMeans();
        }
        report_.error.clear();
    } catch (const std::exception& error) {
        report_.error = error.what();
    }
    return report_;
}

void RunReader::readCurves(const Wanted& wanted, bool runsChanged) {
    const auto before = std::exchange(report_.curves, {});
    for (const Training& training : *report_.trainings) {
        for (const Run& run : training.runs) {
            const bool running = run.state == RunState::Running;
            if (!running && !wanted.curves.contains(run.id)) {
                continue;
            }
            auto& curve = report_.curves[run.id] = before.contains(run.id) ? before.at(run.id) : nullptr;
            if (!curve || running || runsChanged) {
                const auto fresh = std::make_shared<const RunReport::Curve>(store_->curve(run));
                curve = curve && sameCurve(*curve, *fresh) ? curve : fresh;
            }
        }
    }
}

void RunReader::readSweeps() {
    RunReport::Sweeps sweeps;
    for (const Training& sweep : *report_.trainings) {
        if (!sweep.plan.sweep) {
            continue;
        }
        const auto known = std::ranges::find(report_.sweeps, sweep.id, [](const auto& one) { return one->sweep.id; });
        if (known != report_.sweeps.end() && finishedRuns({&(*known)->sweep, 1}) == finishedRuns({&sweep, 1})) {
            sweeps.push_back(*known);
        } else {
            sweeps.push_back(std::make_shared<const SweepResult>(
                SweepResult{sweep, kCurve(*store_, sweep), ablations(*store_, sweep), publishedFor(sweep)}));
        }
    }
    report_.sweeps = std::move(sweeps);
}

void RunReader::readMeans() {
    if (auto runs = finishedRuns(*report_.trainings); !report_.means || runs != runsInMeans_) {
        report_.means = std::make_shared<const std::vector<RunGroup>>(groupRuns(*store_, *report_.trainings));
        runsInMeans_ = std::move(runs);
    }
}

}  // namespace li4::ui
