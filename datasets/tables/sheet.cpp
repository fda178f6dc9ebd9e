#include "datasets/tables/sheet.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "datasets/limits.h"

namespace li4 {

namespace {

struct Position {
    std::size_t row = 0;
    std::size_t column = 0;  ///< A is 1.

    auto operator<=>(const Position&) const = default;
};

Position positionOf(std::string_view reference) {
    Position position;
    for (; !reference.empty() && reference[0] >= 'A' && reference[0] <= 'Z'; reference.remove_prefix(1)) {
        position.column = position.column * 26 + (reference[0] - 'A' + 1);
    }
    position.row = xmlNumber(reference);
    return position;
}

/// Merges are listed after the cells, and a search of the bytes is much quicker than parsing them twice.
bool hasMerges(const ByteSource& source, const std::string& member, const Task& task) {
    constexpr std::string_view tag = "mergeCell";
    Archive archive(source);
    if (!archive.find(member)) {
        throw Error(source.name + " is damaged: a sheet is missing. Save it again from a spreadsheet.");
    }
    std::string window;
    for (std::string_view block = archive.read(); !block.empty(); block = archive.read()) {
        task.throwIfCancelled();
        window = window.substr(window.size() - std::min(window.size(), tag.size())).append(block);
        if (window.find(tag) != std::string::npos) {
            return true;
        }
    }
    return false;
}

/// The last row of each merged range, by its first cell.
std::map<Position, std::size_t> mergesOf(const ByteSource& source, const std::string& member, const Task& task) {
    std::map<Position, std::size_t> merges;
    if (hasMerges(source, member, task)) {
        XmlMember xml(source, member, {[&](const XmlElement& element) {
                          if (const std::string_view range = element["ref"]; element.name == "mergeCell") {
                              merges[positionOf(range)] = positionOf(range.substr(range.find(':') + 1)).row;
                          }
                      }});
        while (xml.step()) {
            task.throwIfCancelled();
        }
    }
    return merges;
}

class SheetReader {
public:
    SheetReader(const Workbook& workbook, const std::string& member, const Task& task)
        : workbook_(workbook),
          merges_(mergesOf(workbook.source(), member, task)),
          xml_(workbook.source(), member,
               {[this](const XmlElement& element) { open(element); }, [this](auto name) { close(name); },
                [this](auto text) { add(text); }}) {}

    std::optional<GridRow> next() {
        while (ready_.empty()) {
            readyBytes_ = 0;
            if (!xml_.step()) {
                return std::nullopt;
            }
        }

        GridRow row = std::move(ready_.front());
        ready_.pop_front();
        return row;
    }

private:
    struct Merged {
        std::size_t lastRow;
        std::string text;
    };

    void open(const XmlElement& element) {
        text_.open(element.name);
        if (element.name == "row") {
            at_ = {element["r"].empty() ? at_.row + 1 : xmlNumber(element["r"]), 0};
            row_ = {.line = static_cast<std::int64_t>(at_.row)};
            rowBytes_ = 0;
        } else if (element.name == "c") {
            at_.column = std::max(at_.column + 1, positionOf(element["r"]).column);
            type_ = element["t"];
            style_ = xmlNumber(element["s"]);
        }
    }

    void add(std::string_view text) {
        count(text.size());
        text_.add(text);
    }

    void close(std::string_view name) {
        text_.close(name);
        if (name == "c") {
            std::string text = workbook_.textOf(type_, style_, text_.take());
            count(type_ == "s" ? text.size() : 0);
            if (const auto merge = merges_.find(at_); merge != merges_.end()) {
                merged_[at_.column] = {merge->second, text};
            }
            put(at_.column, std::move(text));
        } else if (name == "row") {
            std::erase_if(merged_, [&](const auto& each) { return each.second.lastRow < at_.row; });
            for (const auto& [column, merge] : merged_) {
                put(column, merge.text);
            }
            ready_.push_back(std::move(row_));
        }
    }

    void count(std::size_t bytes) {
        rowBytes_ += bytes;
        if (rowBytes_ > limits::rowBytes) {
            throw Error(fmt::format("{}, line {}: the row is longer than the limit of {} MB.", workbook_.source().name,
                                    at_.row, limits::rowBytes / limits::megabyte));
        }
    }

    void put(std::size_t column, std::string text) {
        if (text.empty() || column == 0) {
            return;
        }
        if (column > limits::columns) {
            row_.problem = tooManyColumnsProblem;
            return;
        }
        // Shared and merged cells let a small file repeat a long text any number of times.
        readyBytes_ += text.size();
        sheetBytes_ += std::ssize(text);
        if (readyBytes_ > limits::heldBytes || sheetBytes_ > limits::fileBytes) {
            throw Error(fmt::format("{} repeats its text past the limit of {} MB at once or {} MB in all.",
                                    workbook_.source().name, limits::heldBytes / limits::megabyte,
                                    limits::fileBytes / limits::megabyte));
        }
        row_.cells.resize(std::max(row_.cells.size(), column));
        row_.cells[column - 1] = std::move(text);
    }

    const Workbook& workbook_;
    std::map<Position, std::size_t> merges_;
    std::map<std::size_t, Merged> merged_;  ///< Those that reach the current row, by column.
    XmlMember xml_;
    std::deque<GridRow> ready_;
    GridRow row_;
    std::size_t rowBytes_ = 0;
    std::size_t readyBytes_ = 0;
    std::int64_t sheetBytes_ = 0;
    Position at_;
    std::string type_;
    std::size_t style_ = 0;
    CellText text_;
};

}  // namespace

GridRows sheetRows(const Workbook& workbook, const Workbook::Sheet& sheet, const Task& task) {
    return [reader = std::make_shared<SheetReader>(workbook, sheet.member, task)] { return reader->next(); };
}

}  // namespace li4
