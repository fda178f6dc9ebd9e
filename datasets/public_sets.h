#pragma once

#include <string>
#include <vector>

namespace li4 {

struct PublicFile {
    std::string name;
    std::string url;
    std::string sha256;  ///< Empty where none is known.
};

/// A published data set whose official layout is read.
struct PublicSet {
    std::string name;  ///< Of the data set that a download makes.
    std::string title;
    std::string description;
    std::string source;
    std::string licence;
    std::string size;
    std::vector<PublicFile> files;
    std::string byHand;  ///< Which file to get, for a set that has no address to download from.

    /// Whether a download is checked, or else what to do by hand.
    [[nodiscard]] std::string howToGet() const;
};

const std::vector<PublicSet>& publicSets();

/// By name, in any letter case. Another name is a UsageError.
const PublicSet& publicSet(const std::string& name);

}  // namespace li4
