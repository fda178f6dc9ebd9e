#include <fmt/core.h>
#include <xlsxwriter.h>

#include <fstream>

#include "base/error.h"
#include "base/files.h"
#include "datasets/tables/table_writer.h"
#include "datasets/tables/workbook.h"
#include "datasets/text.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

/// The library escapes control characters, but not text that looks like an escape, nor U+FFFE and U+FFFF, which XML
/// forbids. It also writes text that starts with "<r>" as markup.
std::string escaped(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = text.substr(i);
        if (startsAsEscape(rest) || (i == 0 && rest.starts_with("<r>"))) {
            result += fmt::format("_x{:04X}_", static_cast<int>(rest[0]));
        } else if (rest.starts_with("\uFFFE") || rest.starts_with("\uFFFF")) {
            result += rest.starts_with("\uFFFE") ? "_xFFFE_" : "_xFFFF_";
            i += 2;
        } else {
            result += rest[0];
        }
    }
    return result;
}

class XlsxWriter final : public TableWriter {
public:
    explicit XlsxWriter(const fs::path& path) : path_(path), staged_(path) {
        if (!std::ofstream(staged_.path())) {  // The library would find out only at the end.
            throwFileError("write", path);
        }
        lxw_workbook_options options{.constant_memory = LXW_TRUE};
        book_.reset(workbook_new_opt(staged_.path().c_str(), &options));
        sheet_ = book_ ? workbook_add_worksheet(book_.get(), "Rows") : nullptr;
        if (sheet_ == nullptr) {
            fail("there is no room for a temporary file");
        }
        // As text, a cell stays text when it is edited in a spreadsheet too.
        text_ = workbook_add_format(book_.get());
        format_set_num_format(text_, "@");
        bold_ = workbook_add_format(book_.get());
        format_set_bold(bold_);
    }

    void header(std::span<const Cell> cells) override {
        worksheet_freeze_panes(sheet_, 1, 0);
        for (lxw_col_t column = 0; const Cell& cell : cells) {
            const bool wide = cell.name == "claim" || cell.name == "evidence" || cell.name == "question";
            worksheet_set_column(sheet_, column, column, wide ? 50 : 16, nullptr);
            put(column++, cell.name, bold_);
        }
    }

    void row(std::span<const Cell> cells) override {
        if (++row_ == LXW_ROW_MAX) {
            fail("a sheet holds at most 1,048,575 rows; use CSV or JSON Lines");
        }
        for (lxw_col_t column = 0; const Cell& cell : cells) {
            if (const std::optional<double> number = cell.nested ? numberOf(cell.text) : std::nullopt) {
                worksheet_write_number(sheet_, row_, column, *number, nullptr);
            } else if (!cell.text.empty()) {
                put(column, cell.text, text_);
            }
            ++column;
        }
    }

    void finish() override {
        // The library does not check its writes to the temporary file that holds the rows.
        if (std::fflush(sheet_->optimize_tmpfile) != 0 || std::ferror(sheet_->optimize_tmpfile) != 0) {
            fail("there is no room for a temporary file");
        }
        if (const lxw_error error = workbook_close(book_.release()); error != LXW_NO_ERROR) {
            fail(lxw_strerror(error));
        }
        staged_.publish();
    }

private:
    void put(lxw_col_t column, std::string_view text, lxw_format* format) {
        const lxw_error error = worksheet_write_string(sheet_, row_, column, escaped(text).c_str(), format);
        if (error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
            fail(fmt::format("row {} has a text longer than a cell's 32,767 characters; use CSV or JSON Lines", row_));
        } else if (error != LXW_NO_ERROR) {
            fail(lxw_strerror(error));
        }
    }

    [[noreturn]] void fail(const std::string& reason) const {
        throw Error(fmt::format("Cannot write {}: {}.", path_.string(), reason));
    }

    fs::path path_;
    Staged staged_;
    /// Only closing releases the temporary file, also of a workbook that is given up.
    std::unique_ptr<lxw_workbook, lxw_error (*)(lxw_workbook*)> book_{nullptr, workbook_close};
    lxw_worksheet* sheet_ = nullptr;
    lxw_format* text_ = nullptr;
    lxw_format* bold_ = nullptr;
    lxw_row_t row_ = 0;
};

}  // namespace

std::unique_ptr<TableWriter> xlsxWriter(const fs::path& path) {
    return std::make_unique<XlsxWriter>(path);
}

}  // namespace li4
