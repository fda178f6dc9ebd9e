#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "base/error.h"

namespace li4::tokenizer {

/// Pieces of text and their ids.
class Vocabulary {
    struct Hash {
        using is_transparent = void;
        std::size_t operator()(std::string_view piece) const { return std::hash<std::string_view>()(piece); }
    };

public:
    void reserve(std::size_t count) { ids_.reserve(count); }

    /// A piece that is listed twice keeps its last id, as in Transformers.
    void add(std::string_view piece, std::int32_t id) {
        ids_.insert_or_assign(std::string(piece), id);
        longest_ = std::max(longest_, piece.size());
    }

    void remove(const std::string& piece) { ids_.erase(piece); }

    [[nodiscard]] std::optional<std::int32_t> find(std::string_view piece) const {
        const auto found = ids_.find(piece);
        return found == ids_.end() ? std::nullopt : std::optional(found->second);
    }

    [[nodiscard]] std::int32_t at(std::string_view piece) const {
        if (const auto id = find(piece)) {
            return *id;
        }
        throw Error("the vocabulary lacks \"" + std::string(piece) + "\"");
    }

    /// In bytes. It bounds every search, which keeps the time linear in the text.
    [[nodiscard]] std::size_t longest() const { return longest_; }
    [[nodiscard]] const auto& entries() const { return ids_; }

private:
    std::unordered_map<std::string, std::int32_t, Hash, std::equal_to<>> ids_;
    std::size_t longest_ = 0;
};

}  // namespace li4::tokenizer
