#include "core/train/training_rows.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/data/reference.h"
#include "core/data/splits.h"
#include "core/model/json_file.h"

namespace li4 {

using nlohmann::json;

namespace {

const std::string copyName = "rows.json";

bool hasSplit(const LoadedData& data, const std::string& split) {
    return std::ranges::find(data.examples, split, &Example::split) != data.examples.end();
}

/// Of data that has several splits, only the one for a role, so that no row is both learnt and scored. Rows without a
/// split are learnt.
LoadedData pickSplit(LoadedData data, const std::string& role) {
    std::set<std::string> splits;
    for (const Example& row : data.examples) {
        splits.insert(row.split);
    }
    if (splits.size() == 1) {
        return data;
    }
    std::erase_if(data.examples,
                  [&](const Example& row) { return row.split != role && (role != "train" || !row.split.empty()); });
    if (data.examples.empty()) {
        splits.erase("");
        throwNoSuchSplit(data.name, role, {splits.begin(), splits.end()});
    }
    data.name += ":" + role;
    return data;
}

void keepLabelled(LoadedData& data, std::vector<std::string>& warnings) {
    const std::size_t unlabelled = std::erase_if(data.examples, [](const Example& row) { return !row.label; });
    if (data.examples.empty()) {
        throw Error(fmt::format("{} has no labelled rows.", data.name));
    }
    if (unlabelled > 0) {
        warnings.push_back(fmt::format("Rows of {} that have no label, and are left out: {}.", data.name, unlabelled));
    }
}

std::int64_t countOf(const LoadedData& data, Label label) {
    return std::ranges::count(data.examples, label, &Example::label);
}

void holdOutDev(TrainingRows& rows) {
    // The same rows whatever a run's seed, so that runs can be compared.
    HeldOut sides = holdOut(std::move(rows.train.examples), 0.1, 1);
    if (sides.held.empty()) {
        throw Error(
            fmt::format("{} has only one claim, so none can be held out to choose the best epoch.", rows.train.name));
    }
    rows.dev = {rows.train.name + " (held out)", rows.train.version, std::move(sides.held)};
    rows.train.examples = std::move(sides.kept);
}

void checkLabels(TrainingRows& rows) {
    const auto learnt = [&](Label label) { return countOf(rows.train, label) > 0; };
    if (std::ranges::count_if(allLabels, learnt) < 2) {
        throw Error(fmt::format("Every training row of {} is {}. Training needs at least two different labels.",
                                rows.train.name, nameOf(*rows.train.examples.front().label)));
    }
    rows.labels = learnt(Label::Neutral) ? 3 : 2;
    for (const LoadedData* data : {&rows.dev, &rows.test}) {
        for (const Label label : allLabels) {
            if (!learnt(label) && countOf(*data, label) > 0) {
                rows.warnings.push_back(fmt::format(
                    "No training row is {0}, so the model cannot learn that label. Rows of {1} that are {0}, and "
                    "will count against it: {2}.",
                    nameOf(label), data->name, countOf(*data, label)));
            }
        }
    }
}

void warnOfLearntRows(TrainingRows& rows) {
    const auto keyOf = [](const Example& row) { return std::hash<std::string>()(row.claim + "\n" + row.evidence()); };
    std::set<std::size_t> learnt;
    std::ranges::transform(rows.train.examples, std::inserter(learnt, learnt.end()), keyOf);
    for (const LoadedData* data : {&rows.dev, &rows.test}) {
        const auto seen =
            std::ranges::count_if(data->examples, [&](const Example& row) { return learnt.contains(keyOf(row)); });
        if (seen > 0) {
            rows.warnings.push_back(
                fmt::format("Rows of {} that are training rows too, which flatters its score: {} of {}.", data->name,
                            seen, data->examples.size()));
        }
    }
}

}  // namespace

TrainingRows loadTrainingRows(const Workspace& workspace, const Plan& plan, const Task& task,
                              const ReadOptions& options) {
    TrainingRows rows;
    const auto load = [&](const std::string& reference) {
        LoadedData data = loadData(workspace, reference, task, options);
        rows.warnings.insert(rows.warnings.end(), data.warnings.begin(), data.warnings.end());
        return data;
    };
    const LoadedData source = load(plan.train);
    rows.train = pickSplit(source, "train");
    keepLabelled(rows.train, rows.warnings);
    if (!plan.dev.empty() || (hasSplit(source, "dev") && !hasSplit(rows.train, "dev"))) {
        rows.dev = pickSplit(plan.dev.empty() ? source : load(plan.dev), "dev");
        keepLabelled(rows.dev, rows.warnings);
    } else {
        holdOutDev(rows);
    }
    if (!plan.test.empty()) {
        rows.test = pickSplit(load(plan.test), "test");
        keepLabelled(rows.test, rows.warnings);
    }
    checkLabels(rows);
    warnOfLearntRows(rows);
    return rows;
}

void writeRowsCopy(const std::filesystem::path& folder, const TrainingRows& rows) {
    json splits;
    for (const LoadedData* data : {&rows.train, &rows.dev, &rows.test}) {
        json& split = splits.emplace_back(json::array());
        for (const Example& row : data->examples) {
            split.push_back({row.claim, row.evidence(), row.question, indexOf(*row.label)});
        }
    }
    writeFile(folder / copyName, splits.dump());
}

TrainingRows readRowsCopy(const std::filesystem::path& folder) {
    return readJsonFile(folder / copyName, [](const json& splits) {
        TrainingRows rows;
        for (std::size_t index = 0; LoadedData* data : {&rows.train, &rows.dev, &rows.test}) {
            for (const json& row : splits.at(index++)) {
                data->examples.push_back({.claim = row.at(0),
                                          .passages = {{row.at(1)}},
                                          .question = row.at(2),
                                          .label = allLabels.at(row.at(3))});
            }
        }
        return rows;
    });
}

}  // namespace li4
