#include "core/train/comparison.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <utility>

namespace li4 {

namespace {

/// What must be equal for two runs to count as seeds of one experiment. Data is compared by its version.
Plan experimentOf(const Training& training, const Run& run) {
    Plan plan = training.plan;
    plan.name.clear();
    plan.train = training.train.version;
    plan.dev = training.dev.version;
    plan.test = training.test.version;
    plan.head = run.variant.head;
    plan.recipe.seed = 0;
    plan.sweep.reset();
    return plan;
}

void summarise(RunGroup& group, const RunStore& store) {
    const auto count = static_cast<double>(group.runs.size());
    std::vector<ClaimTally> claims;
    for (const Run& run : group.runs) {
        const Metrics score = *comparedScore(run);
        group.accuracy += score.accuracy / count;
        group.macroPrecision += score.macroPrecision / count;
        group.macroRecall += score.macroRecall / count;
        group.macroF1 += score.macroF1 / count;
        const std::vector<ClaimTally> own = store.claims(run);
        claims.resize(std::max(claims.size(), own.size()));
        for (std::size_t claim = 0; claim < own.size(); ++claim) {
            claims[claim].rows += own[claim].rows;
            claims[claim].right += own[claim].right;
        }
    }
    group.interval = accuracyInterval(claims);
    double squares = 0;
    for (const Run& run : group.runs) {
        squares += std::pow(comparedScore(run)->accuracy - group.accuracy, 2);
    }
    group.deviation = count > 1 ? std::sqrt(squares / (count - 1)) : 0;
}

/// A permutation test: how often the points' means differ as much when the runs are dealt to them at random.
double chanceOfSuchDifferences(const std::vector<RunGroup>& points) {
    std::vector<double> accuracies;
    for (const RunGroup& point : points) {
        std::ranges::transform(point.runs, std::back_inserter(accuracies),
                               [](const Run& run) { return comparedScore(run)->accuracy; });
    }
    const auto differences = [&] {
        double sum = 0;
        auto first = accuracies.begin();
        for (const RunGroup& point : points) {
            const auto last = first + std::ssize(point.runs);
            sum += std::pow(std::reduce(std::exchange(first, last), last), 2) / static_cast<double>(point.runs.size());
        }
        return sum;
    };
    const double observed = differences() - 1e-12;
    constexpr int deals = 2000;
    std::mt19937 random(1);
    double asLarge = 0;
    for (int deal = 0; deal < deals; ++deal) {
        std::ranges::shuffle(accuracies, random);
        asLarge += differences() >= observed ? 1 : 0;
    }
    return asLarge / deals;
}

std::string findingOf(const std::vector<RunGroup>& points) {
    if (points.size() < 2) {
        return "";
    }
    double squares = 0;
    double freedom = 0;
    for (const RunGroup& point : points) {
        const auto others = static_cast<double>(point.runs.size() - 1);
        squares += others * point.deviation * point.deviation;
        freedom += others;
    }
    const auto [worst, best] = std::ranges::minmax_element(points, {}, &RunGroup::accuracy);
    const double range = 100 * (best->accuracy - worst->accuracy);
    if (freedom == 0) {
        return fmt::format("Accuracy varies by {:.1f} points over k. With one seed, that cannot be told from chance.",
                           range);
    }
    const double deviation = 100 * std::sqrt(squares / freedom);
    if (chanceOfSuchDifferences(points) > 0.05) {
        return fmt::format(
            "Accuracy varies by {:.1f} points over k, which is within the spread between seeds (standard deviation "
            "{:.1f}). No k is shown to be better.",
            range, deviation);
    }
    return fmt::format(
        "k = {} is {:.1f} points above k = {}, which is more than the spread between seeds explains (standard "
        "deviation {:.1f}).",
        best->plan.head.k, range, worst->plan.head.k, deviation);
}

}  // namespace

std::optional<Metrics> comparedScore(const Run& run) {
    if (run.state != RunState::Finished) {
        return std::nullopt;
    }
    return run.test ? run.test : run.dev;
}

std::vector<RunGroup> groupRuns(const RunStore& store, std::span<const Training> trainings) {
    std::vector<Plan> experiments;
    std::vector<RunGroup> groups;
    for (const Training& training : trainings) {
        for (const Run& run : training.runs) {
            if (!comparedScore(run)) {
                continue;
            }
            const Plan experiment = experimentOf(training, run);
            const std::size_t index = std::ranges::find(experiments, experiment) - experiments.begin();
            if (index == experiments.size()) {
                experiments.push_back(experiment);
                groups.push_back({training.plan.name, training.plan, training.train, training.scoredOn()});
                groups.back().plan.head = run.variant.head;
            }
            // The same seed again gives the same model, and would make the spread look smaller than it is.
            const auto seed = [](const Run& one) { return one.variant.seed; };
            if (std::ranges::count(groups[index].runs, seed(run), seed) == 0) {
                groups[index].runs.push_back(run);
            }
        }
    }
    std::ranges::for_each(groups, [&](RunGroup& group) { summarise(group, store); });
    return groups;
}

KCurve kCurve(const RunStore& store, const Training& sweep) {
    KCurve curve{groupRuns(store, {&sweep, 1})};
    std::erase_if(curve.points, [&](const RunGroup& point) {
        return point.plan.head.kind != HeadKind::Li4 || point.plan.head.flem != sweep.plan.head.flem;
    });
    std::ranges::sort(curve.points, {}, [](const RunGroup& point) { return point.plan.head.k; });
    curve.finding = findingOf(curve.points);
    return curve;
}

std::vector<RunGroup> ablations(const RunStore& store, const Training& sweep) {
    std::vector<RunGroup> rows = groupRuns(store, {&sweep, 1});
    std::erase_if(rows,
                  [&](const RunGroup& row) { return row.plan.head.k != 0 && row.plan.head.k != sweep.plan.head.k; });
    std::ranges::sort(rows, {}, [](const RunGroup& row) {
        const HeadConfig& head = row.plan.head;
        return std::tuple(head.kind, !head.flem, head.k == 0);
    });
    return rows;
}

}  // namespace li4
