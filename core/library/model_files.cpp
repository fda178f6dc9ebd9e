#include "core/library/model_files.h"

#include "base/files.h"
#include "core/hub/sha256.h"
#include "core/model/weight_files.h"

namespace li4 {

namespace fs = std::filesystem;

std::string ModelFiles::encoderHash() const {
    constexpr std::size_t hexDigits = 64;
    std::string joined;
    for (const std::string& file : weightFileNames(encoderFolder)) {
        const std::string blob = fs::weakly_canonical(encoderFolder / file).filename();
        joined += hub && blob.size() == hexDigits ? blob : sha256OfFile(encoderFolder / file);
    }
    return joined.size() == hexDigits ? joined : sha256(joined);
}

void copyModelFile(const fs::path& from, const fs::path& to, Linking linking) {
    Staged staged(to);
    std::error_code error;
    if (linking == Linking::Allowed) {
        fs::create_hard_link(fs::weakly_canonical(from), staged.path(), error);
    }
    if (linking == Linking::Never || error) {
        fs::copy_file(from, staged.path(), error);
    }
    if (error) {
        throw Error("Cannot copy " + from.string() + " to " + to.parent_path().string() + ": " + error.message() + ".");
    }
    staged.publish();
}

void copyTokenizer(const fs::path& from, const fs::path& to, Linking linking) {
    for (const std::string_view name : tokenizerFileNames()) {
        if (fs::exists(from / name)) {
            copyModelFile(from / name, to / name, linking);
        }
    }
}

void copyEncoder(const fs::path& from, const fs::path& to, Linking linking) {
    std::vector<std::string> names = weightFileNames(from);
    if (names.front() != wholeWeightsName) {
        names.push_back(shardIndexName);
    }
    names.emplace_back("config.json");
    for (const std::string& name : names) {
        copyModelFile(from / name, to / name, linking);
    }
    copyTokenizer(from, to, linking);
}

void copyWholeModel(const ModelFiles& model, const fs::path& to) {
    copyEncoder(model.encoderFolder, to, Linking::Never);
    if (std::optional<Manifest> manifest = model.manifest) {
        copyModelFile(model.folder / headWeightsName, to / headWeightsName, Linking::Never);
        manifest->sharedEncoder.reset();
        writeManifest(to, *manifest);
    }
}

}  // namespace li4
