#include "core/library/model_transfer.h"

#include <fmt/format.h>

#include <set>
#include <sstream>

#include "base/files.h"
#include "core/library/checkpoint_labels.h"
#include "core/library/model.h"
#include "core/library/model_card.h"
#include "core/library/model_changes.h"
#include "core/library/model_listing.h"
#include "core/model/encoder_config.h"
#include "core/train/starter.h"
#include "datasets/fields.h"
#include "datasets/text.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

/// Here a folder goes before a workspace model of the same name, which is what an exported folder often has.
std::string referenceOf(const std::string& source) {
    std::error_code error;
    if (fs::exists(source, error)) {
        const fs::path path = fs::absolute(source, error);
        return fs::canonical(fs::is_directory(path, error) ? path : path.parent_path(), error);
    }
    constexpr std::string_view site = "https://huggingface.co/";
    const std::string_view typed = trimmed(source);
    if (!typed.starts_with(site)) {
        return std::string(typed);
    }
    const std::string_view page = typed.substr(site.size(), typed.find_first_of("?#") - site.size());
    return std::string(page.substr(0, page.find('/', page.find('/') + 1)));
}

void requireFitting(const std::vector<Label>& labels, const ModelFiles& files,
                    const std::vector<std::string>& classes) {
    if (files.manifest || !couldGiveVerdicts(classes)) {
        throw UsageError(fmt::format("{} has no classifier with two or three outputs to give labels to.", files.name));
    }
    if (labels.size() != classes.size()) {
        throw UsageError(fmt::format("{} has the outputs {}. Give one label for each, in that order.", files.name,
                                     fmt::join(classes, ", ")));
    }
    if (std::set(labels.begin(), labels.end()).size() != labels.size()) {
        throw UsageError("Each output needs a different label.");
    }
}

void copyToNewFolder(const ModelFiles& model, const fs::path& folder, Linking linking, const Task& task) {
    if (std::error_code error; !fs::create_directory(folder, error)) {
        throw Error(fmt::format("Cannot write to {}: {}.", folder.parent_path().string(), error.message()));
    }
    copyWholeModel(model, folder, linking, task);
}

}  // namespace

ModelFiles downloadModel(ModelLibrary& library, const std::string& reference, const Task& task) {
    ModelFiles files = library.locate(reference, task);
    readEncoderConfig(files.encoderFolder);
    return files;
}

std::string suggestedName(const std::string& source) {
    const std::string reference = referenceOf(source);
    const std::string last = reference.substr(reference.rfind('/') + 1);
    return reference.starts_with('/') ? last : last.substr(0, last.find('@'));
}

std::vector<Label> parseLabelOrder(const std::string& text) {
    std::vector<Label> labels;
    std::istringstream words(text);
    for (std::string word; std::getline(words, word, ',');) {
        const std::optional<Label> label = usualLabel(word);
        if (!label) {
            throw UsageError(inQuotes(word) + " is no label. Use supported, refuted and neutral, with commas between.");
        }
        labels.push_back(*label);
    }
    return labels;
}

std::string importModel(ModelLibrary& library, const ModelImport& request, const Task& task) {
    if (isBlank(request.source)) {
        throw UsageError("Name a folder or a hub model to import.");
    }
    std::string name = request.name.empty() ? suggestedName(request.source) : request.name;
    requireNewModelName(library, name);
    const ModelFiles source = library.locate(referenceOf(request.source), task);
    const std::vector<std::string> classes = readEncoderConfig(source.encoderFolder).classNames;
    if (!request.labels.empty()) {
        requireFitting(request.labels, source, classes);
    }
    task.report({"Loading " + source.name});
    const auto encoder = library.encoder(source);
    const auto tokenizer = library.tokenizer(source);
    if (source.manifest || couldGiveVerdicts(classes)) {
        const Model loaded(source, encoder, tokenizer, request.labels);
    }

    Staged staged(library.folderOf(name));
    copyToNewFolder(source, staged.path(), source.hub ? Linking::Allowed : Linking::Never, task);
    if (!request.labels.empty()) {
        writeFile(staged.path() / "config.json", relabelledConfig(source.folder, request.labels));
    }
    task.throwIfCancelled();
    requireNewModelName(library, name);
    staged.publish();
    return name;
}

void makeLi4Model(ModelLibrary& library, const std::string& checkpoint, const std::string& name, const Task& task) {
    requireNewModelName(library, name);
    if (checkpoint.empty() || checkpoint == starterModelName || library.locate(checkpoint, task).manifest) {
        throw UsageError(fmt::format("\"{}\" is no NLI checkpoint. Name one such as {}.", checkpoint, quickCheckpoint));
    }
    fitStarterHead(library, checkpoint, name, task);
}

void exportModel(ModelLibrary& library, const std::string& reference, const fs::path& folder, const Task& task) {
    if (folder.empty()) {
        throw UsageError("Name a folder to export to.");
    }
    const fs::path resolved = fs::weakly_canonical(fs::absolute(folder));
    const fs::path target = resolved.has_filename() ? resolved : resolved.parent_path();
    if (fs::exists(target) && !(fs::is_directory(target) && fs::is_empty(target))) {
        throw Error(fmt::format("{} exists already. Name a new folder, or an empty one.", target.string()));
    }
    const ModelFiles model = downloadModel(library, reference, task);
    Staged staged(target);
    copyToNewFolder(model, staged.path(), Linking::Never, task);
    ModelDetails details = describeModel(library, staged.path());
    details.name = model.hub || library.has(model.name) ? model.name : model.folder.filename().string();
    writeFile(staged.path() / "README.md", modelCard(details));
    task.throwIfCancelled();
    staged.publish();
}

}  // namespace li4
