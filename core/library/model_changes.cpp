#include "core/library/model_changes.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.h"
#include "core/hub/cache.h"
#include "core/library/model_listing.h"
#include "core/train/run_store.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

/// Those that are running, or can be resumed.
std::vector<Plan> unfinishedPlans(const RunStore& store) {
    std::vector<Plan> plans;
    for (const Training& training : store.trainings()) {
        if (!std::ranges::all_of(training.runs, &Run::ended)) {
            plans.push_back(training.plan);
        }
    }
    return plans;
}

[[noreturn]] void refuseFor(const Plan& plan, const std::string& need) {
    throw Error(fmt::format("The training \"{}\" has not finished, and {}. Let it finish, or delete it, first.",
                            plan.name, need));
}

void requireNewName(const ModelLibrary& library, const RunStore& store, const std::string& name) {
    library.requireFreeName(name);
    if (std::ranges::count(unfinishedPlans(store), name, &Plan::name) > 0) {
        throw UsageError(
            fmt::format("An unfinished training will save its model as \"{}\". Choose another name.", name));
    }
}

void requireInWorkspace(const ModelLibrary& library, const std::string& name) {
    if (!library.has(name)) {
        throw Error(name == starterModelName ? "The starter has not been set up yet."
                                             : fmt::format("The workspace has no model named \"{}\".", name));
    }
}

void requireUnused(const ModelLibrary& library, const RunStore& store, const std::string& name) {
    requireInWorkspace(library, name);
    for (const Plan& plan : unfinishedPlans(store)) {
        if (plan.name == name) {
            refuseFor(plan, "keeps its best model under that name");
        }
        if (std::error_code absent;
            plan.encoder == name || fs::equivalent(plan.encoder, library.folderOf(name), absent)) {
            refuseFor(plan, fmt::format("needs \"{}\" as its encoder", name));
        }
    }
}

void moveFolder(const fs::path& from, const fs::path& to) {
    // The system refuses to replace a folder that has content.
    if (std::rename(from.c_str(), to.c_str()) != 0) {
        throwFileError("move", from);
    }
}

/// Links count for nothing.
std::int64_t bytesBelow(const fs::path& folder) {
    std::uintmax_t bytes = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        bytes += entry.is_regular_file() && !entry.is_symlink() ? entry.file_size() : 0;
    }
    return static_cast<std::int64_t>(bytes);
}

struct CachedModel {
    std::string name;
    fs::path folder;
    std::vector<std::string> users;  ///< The workspace's models that have no other copy of it.
};

CachedModel unusedInCache(const ModelLibrary& library, const std::string& hubName) {
    const RecommendedModel* known = findRecommended(hubName);
    CachedModel cached{known != nullptr ? known->hub.name : hubName};
    cached.folder = hub::ModelCache(cached.name).folder();
    if (!isHubName(cached.name) || !fs::is_directory(cached.folder)) {
        throw Error(fmt::format("The Hugging Face cache has no model \"{}\".", hubName));
    }
    for (const ModelDetails& model : listModels(library)) {
        if (model.manifest && model.manifest->sharedEncoder && model.manifest->sharedEncoder->name == cached.name) {
            cached.users.push_back(model.name);
        }
    }
    for (const Plan& plan : unfinishedPlans(RunStore(library.workspace()))) {
        if (plan.encoder.starts_with(cached.name + "@") || plan.encoder.starts_with(cached.folder.string() + "/") ||
            std::ranges::count(cached.users, plan.encoder) > 0) {
            refuseFor(plan, fmt::format("needs {} as its encoder", cached.name));
        }
    }
    return cached;
}

}  // namespace

void requireNewModelName(const ModelLibrary& library, const std::string& name) {
    requireNewName(library, RunStore(library.workspace()), name);
}

void renameModel(const ModelLibrary& library, const std::string& name, const std::string& newName) {
    if (name == starterModelName) {
        throw UsageError("The starter keeps its name. Import it under another name to have a copy.");
    }
    const bool wasDefault = library.defaultName() == name;
    // A training is booked in a transaction too, so none can claim either name between the checks and the move.
    RunStore store(library.workspace());
    store.atomically([&] {
        requireUnused(library, store, name);
        if (newName != name) {
            requireNewName(library, store, newName);
            moveFolder(library.folderOf(name), library.folderOf(newName));
        }
    });
    if (wasDefault) {
        library.setDefault(newName);
    }
}

void setDefaultModel(const ModelLibrary& library, const std::string& name) {
    if (name != starterModelName && !library.has(name)) {
        throw Error(
            fmt::format("The workspace has no model named \"{}\". Import a folder or a hub model first.", name));
    }
    if (const ModelDetails model = describeModel(library, name); !model.givesVerdicts()) {
        throw Error(fmt::format("\"{}\" gives no verdicts, so it cannot be the default.{}{}", name,
                                model.problem.empty() ? "" : " ", model.problem));
    }
    library.setDefault(name);
}

std::string deletionNotice(const ModelLibrary& library, const std::string& name) {
    requireUnused(library, RunStore(library.workspace()), name);
    const std::string notice = fmt::format("This deletes \"{}\" ({}) from the workspace. ", name,
                                           sizeText(bytesBelow(library.folderOf(name))));
    if (name == starterModelName) {
        return notice + "It is made again when it is next used.";
    }
    return notice + "It cannot be undone." + (library.defaultName() == name ? " The starter becomes the default." : "");
}

void deleteModel(ModelLibrary& library, const std::string& name) {
    const bool wasDefault = library.defaultName() == name;
    const Staged bin(library.folderOf(name));
    RunStore store(library.workspace());
    store.atomically([&] {
        requireUnused(library, store, name);
        moveFolder(library.folderOf(name), bin.path());
    });
    // Otherwise the next model to get this name would be the default.
    if (wasDefault) {
        library.setDefault(starterModelName);
    }
    library.unloadIdleModels();
}

std::string cacheDeletionNotice(const ModelLibrary& library, const std::string& hubName) {
    const CachedModel cached = unusedInCache(library, hubName);
    return fmt::format(
        "This deletes every revision of {} ({}) from the Hugging Face cache, {}. Other programs and other workspaces "
        "use that cache too, and would have to download it again. {}",
        cached.name, sizeText(bytesBelow(cached.folder)), cached.folder.parent_path().string(),
        cached.users.empty() ? "No model of this workspace needs it."
                             : fmt::format("These models of this workspace need it, and will not open until it has "
                                           "been downloaded again: \"{}\".",
                                           fmt::join(cached.users, "\", \"")));
}

void deleteFromCache(ModelLibrary& library, const std::string& hubName) {
    const fs::path folder = unusedInCache(library, hubName).folder;
    const Staged bin(folder);
    moveFolder(folder, bin.path());
    library.unloadIdleModels();
}

}  // namespace li4
