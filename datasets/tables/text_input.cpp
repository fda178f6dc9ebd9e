#include "datasets/tables/text_input.h"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "datasets/limits.h"
#include "datasets/text.h"

namespace li4 {

TextInput::TextInput(std::string name, Blocks blocks, const std::string& encoding)
    : name_(std::move(name)), blocks_(std::move(blocks)) {
    const std::string_view first = blocks_();
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markBytes = 0;
    const char* marked =
        ucnv_detectUnicodeSignature(first.data(), static_cast<std::int32_t>(first.size()), &markBytes, &status);
    const std::string used = marked != nullptr ? marked : encoding;
    if (!used.empty() && keywordOf(used) != "utf8") {
        converter_.reset(ucnv_open(used.c_str(), &status), ucnv_close);
        ucnv_setToUCallBack(converter_.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
        if (U_FAILURE(status) != 0) {
            throw UsageError(fmt::format("There is no encoding {}. Try windows-1252 or Shift_JIS.", inQuotes(used)));
        }
    }
    append(first.substr(markBytes));
}

void TextInput::append(std::string_view bytes) {
    if (!converter_) {
        buffer_ += bytes;
        return;
    }
    std::u16string units(2 * bytes.size() + 4, u'\0');
    char16_t* end = units.data();
    const char* begin = bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(converter_.get(), &end, end + units.size(), &begin, begin + bytes.size(), nullptr,
                   static_cast<UBool>(bytes.empty()), &status);
    icu::UnicodeString(units.data(), static_cast<std::int32_t>(end - units.data())).toUTF8String(buffer_);
    if (U_FAILURE(status) != 0) {
        throw Error(fmt::format("{}, line {}: it holds bytes that are not text in its encoding. Save it as UTF-8.",
                                name_, line_ + std::ranges::count(std::string_view(buffer_).substr(position_), '\n')));
    }
}

bool TextInput::refill() {
    if (buffer_.size() - rowStart_ > limits::rowBytes) {
        throw Error(fmt::format("{}, line {}: the row is longer than the limit of {} MB. Is a quote never closed?",
                                name_, rowLine_, limits::rowBytes / limits::megabyte));
    }
    buffer_.erase(0, rowStart_);
    position_ -= std::exchange(rowStart_, 0);
    const std::size_t before = buffer_.size();
    while (blocks_ && buffer_.size() == before) {
        const std::string_view block = blocks_();
        append(block.empty() ? "" : block);
        if (block.empty()) {
            blocks_ = nullptr;
        }
    }
    return buffer_.size() > before;
}

std::string_view TextInput::head() {
    constexpr std::size_t headBytes = 1 << 18;
    while (buffer_.size() < headBytes && refill()) {
    }
    return buffer_;
}

std::int64_t TextInput::beginRow() {
    rowStart_ = position_;
    return rowLine_ = line_;
}

void TextInput::rewindRow() {
    position_ = rowStart_;
    line_ = rowLine_;
}

std::string_view TextInput::line() {
    const std::size_t start = position_ - rowStart_;
    while (!atEnd()) {
        const std::string_view rest = std::string_view(buffer_).substr(position_);
        position_ += std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin();
        if (position_ < buffer_.size()) {
            if (buffer_[position_++] == '\r' && !atEnd() && peek() == '\n') {
                ++position_;
            }
            ++line_;
            break;
        }
    }
    return std::string_view(buffer_).substr(rowStart_ + start, position_ - rowStart_ - start);
}

}  // namespace li4
