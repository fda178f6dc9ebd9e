#include "core/library/model_files.h"

#include <algorithm>
#include <fstream>

#include "base/files.h"
#include "core/hub/sha256.h"
#include "core/library/catalogue.h"
#include "core/model/weight_files.h"
#include "datasets/text.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

/// In blocks, so that a gigabyte of weights shows its progress and can be cancelled.
void copyBytes(const fs::path& from, const fs::path& to, const Task& task) {
    std::ifstream source(from, std::ios::binary);
    if (!source) {
        throwFileError("read", from);
    }
    std::ofstream target(to, std::ios::binary);
    Progress progress{"Copying " + from.filename().string(), 0, static_cast<std::int64_t>(fs::file_size(from)),
                      Progress::Unit::Bytes};
    std::string block(std::size_t{1} << 20, '\0');
    while (source && target) {
        task.report(progress);
        progress.done += source.read(block.data(), std::ssize(block)).gcount();
        target.write(block.data(), source.gcount());
    }
    if (source.bad() || !target.flush()) {
        throwFileError("copy " + from.string() + " to", to.parent_path());
    }
}

std::vector<std::string> tokenizerFilesIn(const fs::path& folder) {
    std::vector<std::string> names;
    for (const std::string_view name : tokenizerFileNames()) {
        if (fs::exists(folder / name)) {
            names.emplace_back(name);
        }
    }
    return names;
}

/// The folders on this machine are no business of whoever gets the copy.
void dropFolders(std::string& name) {
    if (name.starts_with('/')) {
        name = fs::path(name).filename();
    }
}

}  // namespace

std::string ModelFiles::encoderHash() const {
    constexpr std::size_t hexDigits = 64;
    std::string joined;
    for (const std::string& file : weightFileNames(encoderFolder)) {
        const std::string blob = fs::weakly_canonical(encoderFolder / file).filename();
        joined += hub && blob.size() == hexDigits ? blob : sha256OfFile(encoderFolder / file);
    }
    return joined.size() == hexDigits ? joined : sha256(joined);
}

std::string ModelFiles::origin() const {
    if (hub) {
        return hub->name;
    }
    if (fs::exists(encoderFolder / originName)) {
        const std::string origin(trimmed(readFile(encoderFolder / originName)));
        return isHubName(origin) ? origin : "";
    }
    const RecommendedModel* base = manifest ? findRecommended(manifest->base) : nullptr;
    return base != nullptr && base->hub.name == manifest->base ? manifest->base : "";
}

void copyModelFile(const fs::path& from, const fs::path& to, Linking linking, const Task& task) {
    Staged staged(to);
    std::error_code error;
    if (linking == Linking::Allowed) {
        fs::create_hard_link(fs::weakly_canonical(from), staged.path(), error);
    }
    if (linking == Linking::Never || error) {
        copyBytes(from, staged.path(), task);
    }
    staged.publish();
}

void copyTokenizer(const fs::path& from, const fs::path& to, Linking linking) {
    for (const std::string& name : tokenizerFilesIn(from)) {
        copyModelFile(from / name, to / name, linking);
    }
}

std::vector<std::string> encoderFileNames(const fs::path& folder) {
    std::vector<std::string> names = weightFileNames(folder);
    if (names.front() != wholeWeightsName) {
        names.push_back(shardIndexName);
    }
    names.emplace_back("config.json");
    std::ranges::copy(tokenizerFilesIn(folder), std::back_inserter(names));
    if (fs::exists(folder / originName)) {
        names.push_back(originName);
    }
    return names;
}

void copyEncoder(const fs::path& from, const fs::path& to, Linking linking, const Task& task) {
    for (const std::string& name : encoderFileNames(from)) {
        copyModelFile(from / name, to / name, linking, task);
    }
}

void copyWholeModel(const ModelFiles& model, const fs::path& to, Linking linking, const Task& task) {
    copyEncoder(model.encoderFolder, to, linking, task);
    if (const std::string origin = model.origin(); !origin.empty()) {
        writeFile(to / originName, origin + "\n");
    }
    if (std::optional<Manifest> manifest = model.manifest) {
        copyModelFile(model.folder / headWeightsName, to / headWeightsName, Linking::Never, task);
        manifest->sharedEncoder.reset();
        manifest->training.clear();
        dropFolders(manifest->base);
        dropFolders(manifest->trainedOn);
        for (Score& score : manifest->scores) {
            dropFolders(score.split);
        }
        writeManifest(to, *manifest);
    }
}

}  // namespace li4
