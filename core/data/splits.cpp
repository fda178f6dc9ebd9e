#include "core/data/splits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>

namespace li4 {

namespace {

/// A side may miss its share by this part of it before claims that share a passage are parted.
constexpr double tolerance = 0.2;

/// Sets of rows, each known by its first row. Rows that were joined earlier stay next to each other in order().
class Unions {
public:
    explicit Unions(std::uint32_t rows) : parent_(rows), next_(rows, end), size_(rows, 1) {
        std::iota(parent_.begin(), parent_.end(), 0);
        last_ = parent_;
    }

    std::uint32_t find(std::uint32_t row) {
        while (parent_[row] != row) {
            row = parent_[row] = parent_[parent_[row]];
        }
        return row;
    }

    void join(const std::vector<TextUse>& uses) {
        forEachText(uses, [&](std::span<const TextUse> same) {
            for (const TextUse& use : same) {
                const auto [first, second] = std::minmax({find(same[0].second), find(use.second)});
                if (first != second) {
                    parent_[second] = first;
                    next_[last_[first]] = second;
                    last_[first] = last_[second];
                    size_[first] += size_[second];
                }
            }
        });
    }

    [[nodiscard]] std::int64_t size(std::uint32_t first) const { return size_[first]; }

    [[nodiscard]] std::vector<std::uint32_t> order(std::uint32_t first) const {
        std::vector<std::uint32_t> rows;
        for (std::uint32_t row = first; row != end; row = next_[row]) {
            rows.push_back(row);
        }
        return rows;
    }

private:
    static constexpr std::uint32_t end = UINT32_MAX;

    std::vector<std::uint32_t> parent_;
    std::vector<std::uint32_t> next_;
    std::vector<std::uint32_t> last_;
    std::vector<std::uint32_t> size_;
};

/// Moves rows from the side that starts with them all to the others.
class Dealer {
public:
    Dealer(Unions claims, Unions linked, std::uint32_t rows, int home, std::uint64_t seed)
        : claims_(std::move(claims)), linked_(std::move(linked)), sides_(rows, home), home_(home), atHome_(rows) {
        // Not std::shuffle, whose result differs between standard libraries.
        std::mt19937_64 random(seed);
        for (std::uint32_t row = 0; row < rows; ++row) {
            if (linked_.find(row) == row) {
                clusters_.push_back(row);
                std::swap(clusters_.back(), clusters_[random() % clusters_.size()]);
            }
        }
        offset_ = random();
    }

    void fill(int side, std::int64_t wanted) {
        const auto slack = static_cast<std::int64_t>(tolerance * static_cast<double>(wanted));
        std::int64_t missing = wanted;
        for (const std::uint32_t cluster : clusters_) {
            if (missing > 0 && linked_.size(cluster) <= missing + slack) {
                missing -= move(linked_, cluster, side);
            }
        }
        if (missing <= slack) {
            return;
        }
        const std::vector<std::uint32_t> claims = claimsAtHome();
        for (const std::uint32_t claim : claims) {
            if (missing > 0 && claims_.size(claim) <= missing + slack) {
                missing -= move(claims_, claim, side);
            }
        }
        if (missing == wanted && !claims.empty()) {
            move(claims_, std::ranges::min(claims, {}, [&](auto claim) { return claims_.size(claim); }), side);
        }
    }

    std::vector<int> take() { return std::move(sides_); }

private:
    /// Moves a set if all of it is still at home, and something else is too. Returns the rows moved.
    std::int64_t move(const Unions& sets, std::uint32_t first, int side) {
        const std::vector<std::uint32_t> rows = sets.order(first);
        if (std::ssize(rows) >= atHome_ || std::ranges::any_of(rows, [&](auto row) { return sides_[row] != home_; })) {
            return 0;
        }
        for (const std::uint32_t row : rows) {
            sides_[row] = side;
        }
        atHome_ -= std::ssize(rows);
        return std::ssize(rows);
    }

    /// With linked claims near each other, so that taking a run of them parts few passages.
    std::vector<std::uint32_t> claimsAtHome() {
        std::vector<std::uint32_t> claims;
        for (const std::uint32_t cluster : clusters_) {
            std::vector<std::uint32_t> rows = linked_.order(cluster);
            std::ranges::rotate(rows, rows.begin() + static_cast<std::ptrdiff_t>(offset_ % rows.size()));
            std::ranges::copy_if(rows, std::back_inserter(claims),
                                 [&](auto row) { return sides_[row] == home_ && claims_.find(row) == row; });
        }
        return claims;
    }

    Unions claims_;
    Unions linked_;
    std::vector<std::uint32_t> clusters_;
    std::vector<int> sides_;
    int home_;
    std::int64_t atHome_;
    std::uint64_t offset_;
};

}  // namespace

std::vector<int> chooseSides(const RowLinks& links, std::span<const double> shares, std::uint64_t seed) {
    Unions claims(links.rows());
    claims.join(links.claims);
    claims.join(links.groups);
    Unions linked = claims;
    linked.join(links.passages);
    const auto home = static_cast<int>(std::ranges::max_element(shares) - shares.begin());
    Dealer dealer(std::move(claims), std::move(linked), links.rows(), home, seed);
    for (int side = 0; side < std::ssize(shares); ++side) {
        if (side != home && shares[side] > 0) {
            dealer.fill(side, std::max<std::int64_t>(1, std::llround(shares[side] * links.rows())));
        }
    }
    return dealer.take();
}

HeldOut holdOut(std::vector<Example> examples, double share, std::uint64_t seed) {
    RowLinks links;
    for (const Example& example : examples) {
        links.add(example);
    }
    const std::vector<int> sides = chooseSides(links, std::array{1 - share, share}, seed);
    HeldOut result{.overlap = links.overlap(sides, 2)[1]};
    for (std::size_t row = 0; row < examples.size(); ++row) {
        (sides[row] == 0 ? result.kept : result.held).push_back(std::move(examples[row]));
    }
    return result;
}

}  // namespace li4
