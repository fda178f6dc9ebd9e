#include "core/library/model_library.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <thread>

#include "base/files.h"
#include "core/library/catalogue.h"
#include "core/library/model.h"
#include "core/library/model_name.h"
#include "core/model/checkpoint.h"
#include "core/model/encoder.h"
#include "core/train/starter.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

const std::string defaultModelKey = "default model";

ModelFiles onHub(HubModel hub, const Task& task) {
    const fs::path folder = fetchSnapshot(hub, task, readEncoderConfig);
    hub.revision = folder.filename();
    return {.name = hub.name, .folder = folder, .encoderFolder = folder, .hub = hub};
}

ModelFiles inFolder(const std::string& name, const fs::path& folder, const Task& task) {
    const std::optional<Manifest> manifest = readManifest(folder);
    if (!manifest || !manifest->sharedEncoder) {
        return {.name = name, .folder = folder, .manifest = manifest, .encoderFolder = folder};
    }
    const ModelFiles encoder = onHub(*manifest->sharedEncoder, task);
    if (encoder.encoderHash() != manifest->sharedEncoderHash) {
        throw Error(
            fmt::format("The weights in {} are not those that {} was trained on. Delete that folder to download "
                        "them again.",
                        encoder.folder.string(), name));
    }
    return {.name = name, .folder = folder, .manifest = manifest, .encoderFolder = encoder.folder, .hub = encoder.hub};
}

}  // namespace

ModelFiles ModelLibrary::locate(const std::string& reference, const Task& task) {
    const std::string name = reference.empty() ? defaultName() : reference;
    if (name == starterModelName) {
        ensureStarter(task);
    }
    if (has(name)) {
        return inFolder(name, folderOf(name), task);
    }
    if (std::error_code error; fs::is_directory(name, error)) {
        return inFolder(name, fs::canonical(name), task);
    }
    if (const RecommendedModel* recommended = findRecommended(name)) {
        return onHub(recommended->hub, task);
    }
    if (std::ranges::count(name, '/') != 1 || name.starts_with('/') || name.starts_with('.')) {
        throw Error(
            fmt::format("There is no model \"{}\". Name a model of the workspace, a folder, or a hub model such "
                        "as {}.",
                        name, quickCheckpoint));
    }
    const std::size_t at = name.find('@');
    return onHub({name.substr(0, at), at == std::string::npos ? "" : name.substr(at + 1)}, task);
}

void ModelLibrary::ensureStarter(const Task& task) {
    if (has(starterModelName)) {
        return;
    }
    const FileLock lock(workspace_.modelsFolder() / ".starter.lock");
    while (!lock.tryLock()) {
        task.report({"Waiting for the starter model, which is being made"});
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    if (!has(starterModelName)) {
        fitStarterHead(*this, defaultCheckpoint, starterModelName, task);
    }
}

template <typename Value, typename Load>
std::shared_ptr<const Value> ModelLibrary::shared(const fs::path& file, Load load) {
    // A folder that was renamed into another's place may be as old as it, but is not the same folder.
    struct stat status{};
    stat(file.c_str(), &status);
    const std::string key = fmt::format("{} {} {} {}.{}", typeid(Value).name(), file.string(), status.st_ino,
                                        status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    const std::scoped_lock lock(mutex_);
    auto value = std::static_pointer_cast<const Value>(loaded_[key].lock());
    if (!value) {
        loaded_[key] = value = load();
    }
    return value;
}

std::shared_ptr<const Encoder> ModelLibrary::encoder(const ModelFiles& files) {
    return shared<Encoder>(files.encoderFolder, [&] {
        EncoderConfig config = readEncoderConfig(files.encoderFolder);
        Weights weights(readCheckpoint(files.encoderFolder), files.encoderFolder, torchDevice(device_));
        return std::make_shared<const Encoder>(std::move(config), weights, std::nullopt);
    });
}

std::shared_ptr<const Tokenizer> ModelLibrary::tokenizer(const ModelFiles& files) {
    return shared<Tokenizer>(files.encoderFolder, [&] {
        const std::int64_t rows = readEncoderConfig(files.encoderFolder).vocabulary;
        auto loaded = loadTokenizer(files.encoderFolder);
        if (loaded->largestId() >= rows) {
            throw Error(fmt::format(
                "The tokenizer in {} gives ids up to {}, but vocab_size in config.json is {}. Use the tokenizer that "
                "the model was trained with.",
                files.encoderFolder.string(), loaded->largestId(), rows));
        }
        return loaded;
    });
}

void ModelLibrary::unloadIdleModels() {
    const std::scoped_lock lock(mutex_);
    recent_.clear();
}

std::shared_ptr<const Model> ModelLibrary::open(const std::string& reference, const Task& task) {
    const ModelFiles files = locate(reference, task);
    task.report({"Loading " + files.name});
    const std::scoped_lock lock(mutex_);
    auto model = shared<Model>(files.folder, [&] {
        const auto loadedEncoder = encoder(files);
        return std::make_shared<const Model>(files, loadedEncoder, tokenizer(files));
    });
    std::erase(recent_, model);
    recent_.push_front(model);
    recent_.resize(std::min<std::size_t>(recent_.size(), 2));
    return model;
}

std::vector<std::string> ModelLibrary::names() const {
    std::vector<std::string> names{starterModelName};
    for (const fs::directory_entry& entry : fs::directory_iterator(workspace_.modelsFolder())) {
        const std::string folder = entry.path().filename();
        if (entry.is_directory() && !folder.starts_with('.') && folder != starterModelName) {
            names.push_back(nameOfFolder(folder));
        }
    }
    std::sort(names.begin() + 1, names.end());
    return names;
}

std::string ModelLibrary::defaultName() const {
    const std::string chosen = workspace_.preference(defaultModelKey).value_or("");
    return has(chosen) ? chosen : starterModelName;
}

void ModelLibrary::setDefault(const std::string& name) const {
    workspace_.setPreference(defaultModelKey, name);
}

bool ModelLibrary::has(const std::string& name) const {
    std::error_code tooLong;
    return !name.empty() && fs::is_directory(folderOf(name), tooLong);
}

fs::path ModelLibrary::folderOf(const std::string& name) const {
    return workspace_.modelsFolder() / folderNameOf(name);
}

void ModelLibrary::requireFreeName(const std::string& name) const {
    requireUsableName(name);
    if (name == starterModelName || has(name)) {
        throw UsageError(fmt::format("There is a model named \"{}\" already. Choose another name.", name));
    }
}

}  // namespace li4
