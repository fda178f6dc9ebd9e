#include "datasets/tables/workbook.h"

#include <fmt/chrono.h>
#include <unicode/unistr.h>

#include <charconv>
#include <cmath>
#include <map>

#include "datasets/limits.h"
#include "datasets/text.h"

namespace li4 {

namespace {

std::string unescaped(std::string text) {
    constexpr std::size_t length = 7;
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = text.find("_x"); at != std::string::npos; at = text.find("_x", std::max(at + 1, done))) {
        const std::string_view code = std::string_view(text).substr(at, length);
        if (startsAsEscape(code) && code.back() == '_') {
            result.append(text, done, at - done);
            icu::UnicodeString(static_cast<char16_t>(xmlNumber(code.substr(2), 16))).toUTF8String(result);
            done = at + length;
        }
    }
    return done == 0 ? std::move(text) : result + text.substr(done);
}

/// Whether a number format has a day, year or hour outside its quoted and bracketed parts.
bool showsDate(std::string_view format) {
    for (std::size_t i = 0; i < format.size(); ++i) {
        if (format[i] == '"' || format[i] == '[') {
            i = std::min(format.find(format[i] == '[' ? ']' : '"', i + 1), format.size());
        } else if (format[i] == '\\' || format[i] == '_') {
            ++i;
        } else if (std::string_view("dyhDYH").find(format[i]) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

bool isBuiltInDate(std::size_t format) {
    return (format >= 14 && format <= 22) || (format >= 27 && format <= 36) || (format >= 45 && format <= 47) ||
           (format >= 50 && format <= 58);
}

std::string dateOf(double days, bool from1904) {
    constexpr std::time_t day = 86'400;
    const std::time_t seconds = std::llround(days * day) - (from1904 ? 24'107 : 25'569) * day;
    const std::string text = fmt::format("{:%F %T}", fmt::gmtime(seconds));
    return days < 1 ? text.substr(11) : text.substr(0, seconds % day == 0 ? 10 : text.size());
}

}  // namespace

bool startsAsEscape(std::string_view text) {
    return text.starts_with("_x") && text.size() >= 6 &&
           text.substr(2, 4).find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

std::size_t xmlNumber(std::string_view text, int base) {
    std::size_t value = 0;
    std::from_chars(text.begin(), text.end(), value, base);
    return value;
}

void CellText::open(std::string_view element) {
    inPhonetics_ = inPhonetics_ || element == "rPh";
    inText_ = !inPhonetics_ && (element == "t" || element == "v");
}

void CellText::close(std::string_view element) {
    inPhonetics_ = inPhonetics_ && element != "rPh";
    inText_ = false;
}

void CellText::add(std::string_view text) {
    if (inText_) {
        text_ += text;
    }
}

std::string CellText::take() {
    return unescaped(std::exchange(text_, {}));
}

Workbook::Workbook(ByteSource source, const Task& task) : source_(std::move(source)) {
    readSheets(task);
    readStyles(task);
    readSharedText(task);
}

void Workbook::parse(std::string_view member, XmlHandler handler, const Task& task) const {
    XmlMember xml(source_, member, std::move(handler));
    while (xml.step()) {
        task.throwIfCancelled();
    }
}

void Workbook::readSheets(const Task& task) {
    std::map<std::string, std::string> members;
    const auto relationship = [&](const XmlElement& element) {
        const std::filesystem::path target = std::filesystem::path("/xl") / element["Target"];
        members.emplace(element["Id"], target.lexically_normal().relative_path());
    };
    parse("xl/_rels/workbook.xml.rels", {relationship}, task);
    const auto sheet = [&](const XmlElement& element) {
        if (element.name == "sheet") {
            const bool hidden = !element["state"].empty() && element["state"] != "visible";
            sheets_.push_back({std::string(element["name"]), members[std::string(element["id"])], hidden});
        } else if (element["date1904"] == "1" || element["date1904"] == "true") {
            datesFrom1904_ = true;
        }
    };
    parse(mainMember, {sheet}, task);
}

void Workbook::readStyles(const Task& task) {
    std::map<std::size_t, bool> customFormats;
    bool inCellStyles = false;
    const auto open = [&](const XmlElement& element) {
        const std::size_t format = xmlNumber(element["numFmtId"]);
        if (element.name == "numFmt") {
            customFormats[format] = showsDate(element["formatCode"]);
        } else if (element.name == "xf" && inCellStyles) {
            dateStyles_.push_back(customFormats.contains(format) ? customFormats[format] : isBuiltInDate(format));
        }
        inCellStyles = inCellStyles || element.name == "cellXfs";
    };
    parse("xl/styles.xml", {open, [&](auto name) { inCellStyles = inCellStyles && name != "cellXfs"; }}, task);
}

void Workbook::readSharedText(const Task& task) {
    CellText text;
    std::size_t held = 0;
    const auto hold = [&](std::size_t bytes) {
        held += bytes;
        if (held > limits::heldBytes) {
            throw Error(fmt::format("{} holds more text than the limit of {} MB for a workbook. Save it as CSV.",
                                    source_.name, limits::heldBytes / limits::megabyte));
        }
    };
    const auto close = [&](std::string_view name) {
        text.close(name);
        if (name == "si") {
            hold(sizeof(std::string));
            sharedText_.push_back(text.take());
        }
    };
    const auto add = [&](std::string_view piece) {
        hold(piece.size());
        text.add(piece);
    };
    parse("xl/sharedStrings.xml", {[&](const XmlElement& element) { text.open(element.name); }, close, add}, task);
}

std::string Workbook::textOf(std::string_view type, std::size_t style, std::string value) const {
    if (value.empty()) {
        return value;
    }
    if (type == "s") {
        if (xmlNumber(value) >= sharedText_.size()) {
            throw Error(source_.name + " is damaged: a cell's text is missing. Save it again from a spreadsheet.");
        }
        return sharedText_[xmlNumber(value)];
    }
    if (type == "b") {
        return value == "0" ? "FALSE" : "TRUE";
    }
    const std::optional<double> number = type.empty() || type == "n" ? numberOf(value) : std::nullopt;
    if (!number) {
        return value;
    }
    constexpr double lastDay = 2'950'000;
    if (style < dateStyles_.size() && dateStyles_[style] && *number >= 0 && *number < lastDay) {
        return dateOf(*number, datesFrom1904_);
    }
    // 0.1 is stored as 0.10000000000000001, and a long id is best left as its digits.
    return value.find_first_of(".eE") == std::string::npos ? value : fmt::format("{}", *number);
}

}  // namespace li4
