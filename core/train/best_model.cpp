#include "core/train/best_model.h"

#include "base/files.h"

namespace li4 {

void offerModel(const ModelLibrary& library, const Training& training, double devAccuracy,
                const std::function<void(const std::filesystem::path&)>& write) {
    const std::string& name = training.plan.name;
    Staged staged(library.folderOf(name));
    if (!library.has(name)) {
        write(staged.path());
        staged.publish();
        return;
    }
    const std::optional<Manifest> present = readManifest(library.folderOf(name));
    if (!present || present->training != training.id) {
        throw Error("Another model has taken the name \"" + name + "\". Rename that model, and then try again.");
    }
    if (devAccuracy > present->scores.at(0).accuracy) {
        write(staged.path());
        staged.replace();
    }
}

}  // namespace li4
