#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "datasets/tables/record.h"

struct UConverter;

namespace li4 {

/// A stream of UTF-8 that counts lines, holds no more than the current row, and can go back to that row's start.
class TextInput {
public:
    /// A byte-order mark overrides `encoding`, which is UTF-8 when empty. UTF-8 is passed on unchecked, so that a
    /// reader can name the row that is wrong.
    TextInput(std::string name, Blocks blocks, const std::string& encoding);
    explicit TextInput(std::string_view text) : buffer_(text) {}

    [[nodiscard]] const std::string& name() const { return name_; }
    /// The start of the text, for telling its format. Call before reading.
    std::string_view head();

    /// Returns the number of the line on which the row starts.
    std::int64_t beginRow();
    void rewindRow();

    /// With its line end (LF, CRLF or CR), and valid until the next call. Empty at the end of the text.
    std::string_view line();

    bool atEnd() { return position_ == buffer_.size() && !refill(); }
    [[nodiscard]] char peek() const { return buffer_[position_]; }
    void advance() { line_ += buffer_[position_++] == '\n' ? 1 : 0; }
    [[nodiscard]] std::int64_t lineNumber() const { return line_; }

private:
    bool refill();
    void append(std::string_view bytes);

    std::string name_;
    Blocks blocks_;
    std::shared_ptr<UConverter> converter_;
    std::string buffer_;
    std::size_t position_ = 0;
    std::size_t rowStart_ = 0;
    std::int64_t line_ = 1;
    std::int64_t rowLine_ = 1;
};

}  // namespace li4
