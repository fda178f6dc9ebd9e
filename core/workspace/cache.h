#pragma once

#include <cstdint>
#include <functional>

#include "core/workspace/workspace.h"

namespace li4 {

/// Files that can be made again, named by their content. Nothing depends on one being there, so trouble with a file is
/// a miss and never an error. The least recently used go when the cache outgrows its limit.
class Cache {
public:
    using Use = std::function<void(const std::filesystem::path&)>;

    explicit Cache(const Workspace& workspace, std::uintmax_t limitBytes = std::uintmax_t{8} << 30)
        : folder_(workspace.cacheFolder()), limitBytes_(limitBytes) {}

    /// False if there is no such file, or `use` throws.
    [[nodiscard]] bool read(const std::string& key, const Use& use) const;
    /// `make` must create the file whole or not at all.
    bool write(const std::string& key, const Use& make) const;

private:
    void trim() const;

    std::filesystem::path folder_;
    std::uintmax_t limitBytes_;
};

}  // namespace li4
