#pragma once

#include <deque>
#include <string>
#include <vector>

#include "base/task.h"
#include "datasets/tables/archive.h"
#include "datasets/tables/xml.h"

namespace li4 {

/// Gathers the text of a cell or of a shared string from its XML events.
class CellText {
public:
    void open(std::string_view element);
    void close(std::string_view element);
    void add(std::string_view text);
    std::string take();

private:
    std::string text_;
    bool inText_ = false;
    bool inPhonetics_ = false;
};

/// What the sheets of an xlsx file share.
class Workbook {
public:
    struct Sheet {
        std::string name;
        std::string member;
        bool hidden = false;
    };

    static constexpr std::string_view mainMember = "xl/workbook.xml";

    Workbook(ByteSource source, const Task& task);

    [[nodiscard]] const ByteSource& source() const { return source_; }
    [[nodiscard]] const std::vector<Sheet>& sheets() const { return sheets_; }

    /// A cell as text, from its attributes t and s and its stored value. Dates come out as 2020-03-31.
    [[nodiscard]] std::string textOf(std::string_view type, std::size_t style, std::string value) const;

private:
    void parse(std::string_view member, XmlHandler handler, const Task& task) const;
    void readSheets(const Task& task);
    void readStyles(const Task& task);
    void readSharedText(const Task& task);

    ByteSource source_;
    std::vector<Sheet> sheets_;
    std::deque<std::string> sharedText_;
    std::vector<bool> dateStyles_;
    bool datesFrom1904_ = false;
};

/// Characters that XML cannot hold are written as "_x000D_". True of text that starts so, up to the last "_".
bool startsAsEscape(std::string_view text);

/// A whole number from a workbook's XML; 0 if it is none.
std::size_t xmlNumber(std::string_view text, int base = 10);

}  // namespace li4
