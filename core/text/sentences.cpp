#include "core/text/sentences.h"

#include <unicode/brkiter.h>
#include <unicode/utext.h>

#include <algorithm>
#include <memory>

#include "base/error.h"

namespace li4 {

namespace {

/// A place where a window may start or end.
struct Boundary {
    std::size_t byte;
    std::ptrdiff_t token;
};

std::vector<Boundary> boundariesOf(std::string_view text, std::span<const Token> tokens, int size) {
    UErrorCode status = U_ZERO_ERROR;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size goes with it.
    const icu::LocalUTextPointer utf8(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
    // "ss=standard" knows that "Dr." and "e.g." end no sentence.
    const std::unique_ptr<icu::BreakIterator> sentences(
        icu::BreakIterator::createSentenceInstance(icu::Locale("en@ss=standard"), status));
    if (U_FAILURE(status) != 0) {
        throw Error(std::string("ICU cannot find sentences: ") + u_errorName(status) + ".");
    }
    sentences->setText(utf8.getAlias(), status);

    std::vector<Boundary> boundaries{{0, 0}};
    for (int end = sentences->next(); end != icu::BreakIterator::DONE; end = sentences->next()) {
        const std::ptrdiff_t token =
            std::ranges::upper_bound(tokens, static_cast<std::uint32_t>(end), {}, &Token::end) - tokens.begin();
        while (token - boundaries.back().token > size) {
            const std::ptrdiff_t cut = boundaries.back().token + size;
            boundaries.push_back({std::max<std::size_t>(tokens[cut].begin, boundaries.back().byte), cut});
        }
        boundaries.push_back({static_cast<std::size_t>(end), token});
    }
    return boundaries;
}

}  // namespace

std::vector<std::string_view> sentenceWindows(std::string_view text, std::span<const Token> tokens, int size) {
    const std::vector<Boundary> boundaries = boundariesOf(text, tokens, size);
    const auto fits = [&](std::size_t first, std::size_t last) {
        return last < boundaries.size() && boundaries[last].token - boundaries[first].token <= size;
    };
    std::vector<std::string_view> windows;
    for (std::size_t last = 0; last + 1 < boundaries.size();) {
        const std::size_t first = last > 0 && fits(last - 1, last + 1) ? last - 1 : last;
        while (fits(first, last + 1)) {
            ++last;
        }
        windows.push_back(text.substr(boundaries[first].byte, boundaries[last].byte - boundaries[first].byte));
    }
    return windows;
}

}  // namespace li4
