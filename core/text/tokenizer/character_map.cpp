#include "core/text/tokenizer/character_map.h"

#include <cstdint>
#include <cstring>

#include "base/error.h"

namespace li4::tokenizer {

namespace {

constexpr std::size_t unitSize = sizeof(std::uint32_t);
constexpr std::uint32_t leafBit = 1U << 31U;
constexpr std::uint32_t hasLeafBit = 1U << 8U;
constexpr std::uint32_t wideOffsetBit = 1U << 9U;

void require(bool sound) {
    if (!sound) {
        throw Error("the tokenizer's character map is damaged");
    }
}

std::uint32_t unitAt(std::string_view units, std::size_t index) {
    require(index < units.size() / unitSize);
    std::uint32_t unit = 0;
    std::memcpy(&unit, &units[index * unitSize], unitSize);
    return unit;
}

std::uint32_t offsetOf(std::uint32_t unit) {
    return (unit >> 10U) << ((unit & wideOffsetBit) != 0 ? 8U : 0U);
}

}  // namespace

CharacterMap::CharacterMap(std::string_view table) {
    const std::size_t trieSize = unitAt(table, 0);
    require(trieSize >= unitSize && trieSize <= table.size() - unitSize);
    trie_ = table.substr(unitSize, trieSize);
    replacements_ = table.substr(unitSize + trieSize);
}

std::optional<std::string_view> CharacterMap::find(std::string_view text) const {
    std::uint32_t node = offsetOf(unitAt(trie_, 0));
    for (const unsigned char byte : text) {
        node ^= byte;
        const std::uint32_t unit = unitAt(trie_, node);
        if (byte == 0 || (unit & (leafBit | 0xffU)) != byte) {
            break;
        }
        node ^= offsetOf(unit);
        if ((unit & hasLeafBit) != 0) {
            const std::size_t begin = unitAt(trie_, node) & ~leafBit;
            require(begin < replacements_.size());
            return replacements_.substr(begin, replacements_.find('\0', begin) - begin);
        }
    }
    return std::nullopt;
}

}  // namespace li4::tokenizer
