#include "datasets/tables/json.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "datasets/limits.h"
#include "datasets/text.h"

namespace li4 {

namespace {

using Json = nlohmann::json;

/// Turns the parser's events for one object into a record.
class RecordBuilder final : public Json::json_sax_t {
public:
    explicit RecordBuilder(Record& record) : record_(record) {}

    bool null() override { return scalar(depth_ > 1 ? "null" : ""); }
    bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return scalar(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override { return scalar(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& written) override {
        // The parser hands over its text with the C locale's decimal point.
        std::string text = written;
        std::ranges::replace(text, ',', '.');
        return scalar(text);
    }
    bool string(std::string& value) override { return depth_ > 1 ? scalar(Json(value).dump()) : scalar(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return depth_ == 0 ? ++depth_ > 0 : open("{"); }
    bool start_array(std::size_t /*size*/) override { return open("["); }
    bool end_object() override { return close('}'); }
    bool end_array() override { return close(']'); }

    bool key(std::string& name) override {
        if (depth_ > 1) {
            return scalar(Json(name).dump() + ':');
        }
        record_.cells.push_back({.name = name});
        return record_.cells.size() <= limits::columns || refuse(tooManyColumnsProblem);
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
        const std::string_view message = error.what();
        if (message.find("UTF-8") != std::string_view::npos) {
            return refuse(notTextProblem);
        }
        const std::size_t dash = message.find(" - ");
        const std::string_view cause =
            dash == std::string_view::npos ? "a number is too large" : message.substr(dash + 3);
        return refuse(fmt::format("it is not valid JSON ({})", cause.substr(0, cause.find("; last read"))));
    }

private:
    bool refuse(const std::string& problem) {
        record_.cells.clear();
        record_.problem = problem;
        return false;
    }

    bool scalar(std::string_view value) {
        if (depth_ == 0) {
            return refuse("it is not a JSON object, such as {\"claim\": \"...\"}");
        }
        std::string& text = record_.cells.back().text;
        if (!text.empty() && text.back() != '[' && text.back() != '{' && text.back() != ':') {
            text += ',';
        }
        text += value;
        return true;
    }

    bool open(std::string_view bracket) {
        if (!scalar(bracket)) {
            return false;
        }
        record_.cells.back().nested = true;
        return ++depth_ <= limits::nesting ||
               refuse(fmt::format("it is nested deeper than the limit of {} levels", limits::nesting));
    }

    bool close(char bracket) {
        if (--depth_ > 0) {
            record_.cells.back().text += bracket;
        }
        return true;
    }

    Record& record_;
    std::size_t depth_ = 0;
};

/// Lets the parser take from the input just the characters of one value.
struct Cursor {
    // NOLINTBEGIN(readability-identifier-naming): the standard library's names.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;
    // NOLINTEND(readability-identifier-naming)

    TextInput* input = nullptr;

    char operator*() const { return input->peek(); }
    Cursor& operator++() {
        input->advance();
        return *this;
    }
    bool operator==(const Cursor& /*end*/) const { return input->atEnd(); }
};

std::optional<Record> nextLine(TextInput& input) {
    while (!input.atEnd()) {
        Record record{.line = input.beginRow()};
        const std::string_view line = input.line();
        if (line.find('\0') != std::string_view::npos) {
            record.problem = notTextProblem;  // The parser would take it for the end of the line.
            return record;
        }
        if (!isBlank(line)) {
            RecordBuilder builder(record);
            Json::sax_parse(line.begin(), line.end(), &builder);
            return record;
        }
    }
    return std::nullopt;
}

/// Steps over the brackets and commas between objects, so that an array of any length is read an object at a time.
struct Document {
    std::shared_ptr<TextInput> input;
    bool inArray = false;

    std::optional<Record> operator()() {
        for (; !input->atEnd(); input->advance()) {
            const std::int64_t line = input->beginRow();
            if (const char next = input->peek(); next == (inArray ? ']' : '[')) {
                inArray = !inArray;
            } else if (next != ',' && !isBlank({&next, 1})) {
                return object(line);
            }
        }
        if (inArray) {
            fail("the array never closes, so the file may be cut short");
        }
        return std::nullopt;
    }

    [[nodiscard]] Record object(std::int64_t line) const {
        Record record{.line = line};
        RecordBuilder builder(record);
        if (!Json::sax_parse(Cursor{input.get()}, Cursor{}, &builder, Json::input_format_t::json, false)) {
            fail(record.problem);
        }
        return record;
    }

    [[noreturn]] void fail(const std::string& problem) const {
        throw Error(fmt::format("{}, line {}: {}.", input->name(), input->lineNumber(), problem));
    }
};

}  // namespace

bool startsAsJson(std::string_view head) {
    head = trimmed(head);
    head = trimmed(head.substr(head.starts_with('[') ? 1 : 0));
    return head.starts_with('{') && trimmed(head.substr(1)).starts_with('"');
}

Records jsonRecords(const std::shared_ptr<TextInput>& input) {
    const std::string_view head = trimmed(input->head());
    if (head.starts_with('[') || trimmed(head.substr(0, head.find_first_of("\r\n"))) == "{") {
        return {.next = Document{input}};
    }
    return {.next = [input] { return nextLine(*input); }};
}

std::string jsonObject(std::span<const Cell> cells) {
    std::string object = "{";
    for (const auto& [name, text, nested] : cells) {
        object += (object.size() > 1 ? "," : "") + Json(name).dump() + ":";
        object += nested ? text : Json(text).dump();
        object += nested && text.empty() ? "null" : "";
    }
    return object + "}";
}

}  // namespace li4
