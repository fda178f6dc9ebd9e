#include "core/workspace/cache.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace li4 {

namespace fs = std::filesystem;

bool Cache::read(const std::string& key, const Use& use) const {
    try {
        fs::last_write_time(folder_ / key, fs::file_time_type::clock::now());
        use(folder_ / key);
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

bool Cache::write(const std::string& key, const Use& make) const {
    try {
        fs::create_directories(folder_);
        make(folder_ / key);
        trim();
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

void Cache::trim() const {
    std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> files;
    std::uintmax_t total = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
        if (entry.is_regular_file()) {
            total += std::get<1>(files.emplace_back(entry.last_write_time(), entry.file_size(), entry.path()));
        }
    }
    // On a tight disk, half of the room is left for checkpoints and models, which cannot be made again.
    const std::uintmax_t limit = std::min(limitBytes_, (total + fs::space(folder_).available) / 2);
    std::ranges::sort(files);
    for (const auto& [used, size, path] : files) {
        if (total > limit) {
            fs::remove(path);
            total -= size;
        }
    }
}

}  // namespace li4
