#include "core/train/import_runs.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/train/best_model.h"
#include "core/train/run_store.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

/// Paths differ from machine to machine, so data and encoder are compared by their content.
bool sameExperiment(const Training& a, const Training& b) {
    Plan plan = a.plan;
    std::tie(plan.train, plan.dev, plan.test, plan.encoder) =
        std::tie(b.plan.train, b.plan.dev, b.plan.test, b.plan.encoder);
    const auto content = [](const Training& one) {
        return std::tie(one.encoderHash, one.train.version, one.dev.version, one.test.version);
    };
    return plan == b.plan && content(a) == content(b);
}

void copyModel(const ModelLibrary& library, const fs::path& source, const std::string& sourceId,
               const Training& training) {
    std::optional<Manifest> manifest = readManifest(source);
    if (!manifest || manifest->training != sourceId) {
        return;
    }
    manifest->training = training.id;
    offerModel(library, training, manifest->scores.at(0).accuracy, [&](const fs::path& target) {
        fs::create_directory(target);
        for (const fs::directory_entry& entry : fs::directory_iterator(source)) {
            copyModelFile(entry.path(), target / entry.path().filename(), Linking::Never);
        }
        writeManifest(target, *manifest);
    });
}

}  // namespace

ImportedRuns importRuns(ModelLibrary& library, const fs::path& folder, const Task& task) {
    if (!Workspace::existsAt(folder)) {
        throw Error(folder.string() + " is no workspace. Name the folder that li4 train was given as --workspace.");
    }
    const ModelLibrary elsewhere(Workspace(folder), library.device());
    const RunStore from(elsewhere.workspace());
    RunStore store(library.workspace());
    ImportedRuns imported;
    for (const Training& source : from.trainings()) {
        task.report({"Importing " + source.plan.name});
        const std::optional<Training> present = store.find(source.plan.name);
        if (present && !sameExperiment(*present, source)) {
            throw Error(fmt::format(
                "{} has a run \"{}\", and this workspace has another of that name. Delete one of them first.",
                folder.string(), source.plan.name));
        }
        Training training = source;
        training.id = present ? present->id : source.id;
        std::erase_if(training.runs, [&](const Run& run) {
            if (!run.ended()) {
                imported.warnings.push_back(
                    fmt::format("\"{}\" in {} has not ended, and is left out.", run.variant.name, folder.string()));
            }
            return !run.ended() || (present && std::ranges::any_of(present->runs, [&](const Run& own) {
                                        return own.variant.name == run.variant.name;
                                    }));
        });
        if (training.runs.empty()) {
            continue;
        }
        copyModel(library, elsewhere.folderOf(source.plan.name), source.id, training);
        const std::vector<Run> originals = training.runs;
        store.atomically([&] {
            store.add(training);
            for (std::size_t i = 0; i < originals.size(); ++i) {
                store.addPoints(training.runs[i], from.curve(originals[i]));
                store.setClaims(training.runs[i], from.claims(originals[i]));
            }
        });
        imported.trainings.push_back(std::move(training));
    }
    return imported;
}

}  // namespace li4
