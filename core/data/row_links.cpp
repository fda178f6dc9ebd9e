#include "core/data/row_links.h"

#include <xxhash.h>

#include <algorithm>
#include <bitset>

#include "datasets/text.h"

namespace li4 {

namespace {

std::uint64_t hashOf(std::string_view text) {
    const std::string key = folded(text);
    return XXH3_64bits(key.data(), key.size());
}

}  // namespace

void forEachText(std::vector<TextUse> uses, const std::function<void(std::span<const TextUse>)>& visit) {
    std::ranges::sort(uses);
    for (auto first = uses.begin(); first != uses.end();) {
        const auto last =
            std::find_if(first, uses.end(), [&](const TextUse& use) { return use.first != first->first; });
        visit({first, last});
        first = last;
    }
}

void RowLinks::add(const Example& example) {
    const std::uint32_t row = rows();
    std::uint64_t pair = claims.emplace_back(hashOf(example.claim), row).first;
    for (const Passage& passage : example.passages) {
        const std::uint64_t hash = passages.emplace_back(hashOf(passage.text), row).first;
        pair = XXH3_64bits_withSeed(&hash, sizeof(hash), pair);
    }
    pairs.emplace_back(pair, row);
    if (!example.group.empty()) {
        groups.emplace_back(hashOf(example.group), row);
    }
    labels.push_back(example.label);
}

std::vector<Overlap> RowLinks::overlap(std::span<const int> sides, std::size_t sideCount) const {
    std::vector<Overlap> overlaps(sideCount);
    for (const int side : sides) {
        ++overlaps[side].rows;
    }
    for (const auto& [uses, count] :
         {std::pair{&claims, &Overlap::sharingClaim}, {&passages, &Overlap::sharingPassage}}) {
        std::vector<bool> shares(rows());
        forEachText(*uses, [&](std::span<const TextUse> same) {
            if (std::ranges::any_of(same,
                                    [&](const TextUse& use) { return sides[use.second] != sides[same[0].second]; })) {
                for (const TextUse& use : same) {
                    shares[use.second] = true;
                }
            }
        });
        for (std::uint32_t row = 0; row < rows(); ++row) {
            overlaps[sides[row]].*count += shares[row] ? 1 : 0;
        }
    }
    return overlaps;
}

Repeats RowLinks::repeats() const {
    std::vector<std::vector<std::uint32_t>> alike;
    forEachText(pairs, [&](std::span<const TextUse> same) {
        if (same.size() > 1) {
            std::ranges::transform(same, std::back_inserter(alike.emplace_back()), &TextUse::second);
        }
    });
    std::ranges::sort(alike);
    Repeats repeats;
    for (const std::vector<std::uint32_t>& rows : alike) {
        constexpr std::size_t unlabelled = allLabels.size();
        std::bitset<unlabelled + 1> seen;
        for (const std::uint32_t row : rows) {
            const std::size_t label = labels[row] ? indexOf(*labels[row]) : unlabelled;
            if (seen[label]) {
                repeats.extraCopies.push_back(row);
            }
            seen.set(label);
        }
        std::ranges::copy(rows, std::back_inserter(repeats.duplicates));
        if (seen.reset(unlabelled).count() > 1) {
            std::ranges::copy(rows, std::back_inserter(repeats.conflicts));
        }
    }
    return repeats;
}

std::pair<RowLinks, std::vector<RowNumber>> linkRows(const DataRows& rows, const Task& task) {
    RowLinks links;
    std::vector<RowNumber> numbers;
    const auto add = [&](const StoredRow& row) {
        links.add(row.example);
        numbers.push_back(row.number);
    };
    rows.forEach(add, task);
    return {std::move(links), std::move(numbers)};
}

}  // namespace li4
