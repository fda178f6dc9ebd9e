#include "datasets/tables/csv.h"

#include <csv.h>

#include "datasets/limits.h"
#include "datasets/tables/header.h"
#include "datasets/text.h"

namespace li4 {

namespace {

/// Looks past apostrophes, so that text which itself starts with the guard gets one more and reads back as it was.
bool needsGuard(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos && !numberOf(text.substr(first));
}

/// libcsv over one row.
class RowParser {
public:
    enum class State { Open, Ended, Malformed };

    RowParser(char separator, unsigned char options, unsigned char quote = CSV_QUOTE) {
        csv_init(&parser_, options);
        csv_set_delim(&parser_, separator);
        csv_set_quote(&parser_, quote);
        csv_set_blk_size(&parser_, 1000);
    }
    RowParser(const RowParser&) = delete;
    RowParser& operator=(const RowParser&) = delete;
    ~RowParser() { csv_free(&parser_); }

    State feed(std::string_view line) {
        const auto parse = [&](std::string_view text) {
            return csv_parse(&parser_, text.data(), text.size(), onValue, onEnd, this) == text.size();
        };
        if (!parse(line) || (!line.ends_with('\n') && !line.ends_with('\r') && !parse("\n"))) {
            return State::Malformed;
        }
        return ended_ ? State::Ended : State::Open;
    }

    GridRow take(std::int64_t line) {
        if (cells_.size() > limits::columns) {
            return {.line = line, .problem = tooManyColumnsProblem};
        }
        return {line, std::move(cells_)};
    }

private:
    static void onValue(void* data, std::size_t size, void* self) {
        const std::string_view text(static_cast<const char*>(data), size);
        if (auto& cells = static_cast<RowParser*>(self)->cells_; cells.size() <= limits::columns) {
            cells.emplace_back(text.substr(text.starts_with('\'') && needsGuard(text) ? 1 : 0));
        }
    }

    static void onEnd(int /*terminator*/, void* self) { static_cast<RowParser*>(self)->ended_ = true; }

    csv_parser parser_{};
    std::vector<std::string> cells_;
    bool ended_ = false;
};

/// Only a well-quoted row may span lines. Otherwise a quote that never closes would swallow the rows below it.
std::optional<GridRow> nextRow(TextInput& input, char separator) {
    const std::int64_t number = input.beginRow();
    std::string_view line = input.line();
    if (isBlank(line)) {
        return line.empty() ? std::nullopt : std::optional(GridRow{number});
    }
    RowParser strict(separator, CSV_STRICT);
    RowParser::State state = strict.feed(line);
    while (state == RowParser::State::Open && !(line = input.line()).empty()) {
        state = strict.feed(line);
    }
    if (state == RowParser::State::Ended) {
        return strict.take(number);
    }
    // Stray quotes are text. Many TSV files use no quoting at all, and 0xFF is in no UTF-8.
    input.rewindRow();
    RowParser lenient(separator, 0, separator == '\t' ? 0xFF : CSV_QUOTE);
    if (lenient.feed(input.line()) == RowParser::State::Ended) {
        return lenient.take(number);
    }
    return GridRow{.line = number, .problem = "a quote never closes (a quote inside a value is written twice)"};
}

char findSeparator(std::string_view head, const HeaderRules& rules) {
    char best = ',';
    TableFit bestFit;
    for (const char separator : {'\t', ',', ';', '|'}) {
        TextInput sample(head);
        if (const TableFit fit = fitOf([&] { return nextRow(sample, separator); }, rules); fit > bestFit) {
            best = separator;
            bestFit = fit;
        }
    }
    return best;
}

}  // namespace

Records csvRecords(const std::shared_ptr<TextInput>& input, const HeaderRules& rules) {
    const char separator = findSeparator(input->head(), rules);
    return recordsOf(input->name(), [input, separator] { return nextRow(*input, separator); }, rules, Widths::Fixed);
}

std::string csvLine(std::span<const std::string> values, char separator) {
    std::string line;
    for (const std::string& value : values) {
        if (!value.empty()) {
            const std::string text = (needsGuard(value) ? "'" : "") + value;
            const std::size_t start = line.size();
            const std::size_t room = 2 * text.size() + 2;
            line.resize(start + room);
            line.resize(start + csv_write(&line[start], room, text.data(), text.size()));
        }
        line += separator;
    }
    line.back() = '\r';
    return line + '\n';
}

}  // namespace li4
