#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/task.h"

namespace li4 {

struct Abstract {
    std::string title;
    std::vector<std::string> sentences;

    /// The chosen sentences, or all of them, as one text.
    [[nodiscard]] std::string text(const std::set<std::size_t>* chosen) const;
};

inline const std::string sciFactCorpusName = "corpus.jsonl";

/// By document id.
using SciFactCorpus = std::unordered_map<std::string, Abstract>;

/// Reads the corpus.jsonl that lies beside a claims file, or in the same archive or folder if the claims are a part.
SciFactCorpus readSciFactCorpus(const std::filesystem::path& file, const std::string& part, const Task& task);

}  // namespace li4
