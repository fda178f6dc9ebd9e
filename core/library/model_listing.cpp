#include "core/library/model_listing.h"

#include <fmt/format.h>

#include "core/hub/cache.h"
#include "core/library/checkpoint_labels.h"
#include "core/model/encoder_config.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

const std::string starterPurpose = "Ready to check English claims, with gates to inspect.";

/// The starter examples go by this name as a data set.
std::string dataText(const std::string& name) {
    return name.starts_with("sample:") ? name + " (the model-labelled starter examples)" : name;
}

ModelKind kindOf(const std::vector<std::string>& classNames) {
    if (!couldGiveVerdicts(classNames)) {
        return ModelKind::Encoder;
    }
    return labelsOfClasses(classNames) ? ModelKind::Checkpoint : ModelKind::Unlabelled;
}

void takeCard(ModelDetails& model, const std::string& origin) {
    model.origin = origin;
    const RecommendedModel* known = findRecommended(origin);
    if (known == nullptr || known->hub.name != origin) {
        return;
    }
    if (model.kind == ModelKind::Trained) {
        model.card = {known->card.languages, known->card.licence};
    } else {
        model.card = known->card;
        model.purpose = known->purpose;
    }
}

void readFolder(ModelDetails& model, const fs::path& folder, const std::optional<HubModel>& hub) {
    model.folder = folder;
    model.manifest = readManifest(folder);
    const std::optional<HubModel> shared = model.manifest ? model.manifest->sharedEncoder : std::nullopt;
    model.installed = !shared || cachedSnapshot(*shared);
    if (!shared) {
        const ModelKind kind = kindOf(readEncoderConfig(folder).classNames);
        model.kind = model.manifest ? ModelKind::Trained : kind;
        for (const std::string& file : encoderFileNames(folder)) {
            model.bytes += static_cast<std::int64_t>(fs::file_size(folder / file));
        }
    }
    takeCard(model,
             ModelFiles{.manifest = model.manifest, .encoderFolder = folder, .hub = shared ? shared : hub}.origin());
    if (model.manifest) {
        model.bytes += static_cast<std::int64_t>(fs::file_size(folder / headWeightsName));
        model.card.trainedOn = dataText(model.manifest->trainedOn);
        for (const Score& score : model.manifest->scores) {
            model.card.scores.push_back({dataText(score.split), score.accuracy,
                                         fmt::format("Measured when it was trained, on {} rows; macro F1 {:.1f}%",
                                                     score.rows, 100 * score.macroF1)});
        }
    }
}

/// One damaged model must not hide the others, and must be on view so that it can be deleted.
template <typename Read>
ModelDetails noting(ModelDetails model, Read read) {
    try {
        read(model);
    } catch (const fs::filesystem_error& error) {
        model.problem = fmt::format("Cannot read {}: {}.", error.path1().string(), error.code().message());
    } catch (const Error& error) {
        model.problem = error.what();
    }
    return model;
}

ModelDetails inWorkspace(const ModelLibrary& library, const std::string& name, const std::string& defaultName) {
    return noting({.name = name, .inWorkspace = true, .isDefault = name == defaultName}, [&](ModelDetails& model) {
        if (library.has(name)) {
            readFolder(model, library.folderOf(name), std::nullopt);
        } else {
            takeCard(model, defaultCheckpoint);
        }
        if (name == starterModelName) {
            model.purpose = starterPurpose;
        }
    });
}

ModelDetails recommended(const RecommendedModel& known) {
    return noting({.name = known.hub.name}, [&](ModelDetails& model) {
        if (const auto folder = cachedSnapshot(known.hub)) {
            readFolder(model, *folder, known.hub);
        } else {
            model.kind = known.nli ? ModelKind::Checkpoint : ModelKind::Encoder;
            model.bytes = known.bytes;
            takeCard(model, known.hub.name);
        }
    });
}

ModelDetails inCache(const std::string& name) {
    return noting({.name = name}, [&](ModelDetails& model) {
        const std::optional<fs::path> main = cachedSnapshot({name});
        if (const auto folder = main ? main : hub::ModelCache(name).newestCompleteSnapshot()) {
            readFolder(model, *folder, HubModel{name});
        }
    });
}

}  // namespace

std::vector<ModelDetails> listModels(const ModelLibrary& library) {
    std::vector<ModelDetails> models;
    const std::string defaultName = library.defaultName();
    for (const std::string& name : library.names()) {
        models.push_back(inWorkspace(library, name, defaultName));
    }
    std::vector<std::string> others = hub::cachedNames();
    for (const RecommendedModel& known : recommendedModels()) {
        models.push_back(recommended(known));
        std::erase(others, known.hub.name);
    }
    for (const std::string& name : others) {
        // Other programs keep models of every architecture there. A name without an owner could not be opened.
        if (ModelDetails model = inCache(name);
            model.installed && model.problem.empty() && name.find('/') != std::string::npos) {
            models.push_back(std::move(model));
        }
    }
    return models;
}

ModelDetails describeModel(const ModelLibrary& library, const std::string& reference) {
    if (reference == starterModelName || library.has(reference)) {
        return inWorkspace(library, reference, library.defaultName());
    }
    if (std::error_code error; fs::is_directory(reference, error)) {
        return noting({.name = reference}, [&](ModelDetails& model) { readFolder(model, reference, std::nullopt); });
    }
    if (const RecommendedModel* known = findRecommended(reference)) {
        return recommended(*known);
    }
    if (ModelDetails model = isHubName(reference) ? inCache(reference) : ModelDetails(); !model.folder.empty()) {
        return model;
    }
    throw Error(fmt::format("There is no model \"{}\" in the workspace or in the Hugging Face cache.", reference));
}

}  // namespace li4
