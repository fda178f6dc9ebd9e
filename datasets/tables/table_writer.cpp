#include "datasets/tables/table_writer.h"

#include <fstream>

#include "base/error.h"
#include "base/files.h"
#include "datasets/tables/csv.h"
#include "datasets/tables/json.h"
#include "datasets/text.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

class TextWriter : public TableWriter {
public:
    explicit TextWriter(const fs::path& path) : path_(path), staged_(path), file_(staged_.path(), std::ios::binary) {
        put("");
    }

    void finish() override {
        file_.close();
        check();
        staged_.publish();
    }

protected:
    void put(std::string_view text) {
        file_ << text;
        check();
    }

private:
    void check() const {
        if (file_.fail()) {
            throwFileError("write", path_);
        }
    }

    fs::path path_;
    Staged staged_;
    std::ofstream file_;
};

class CsvWriter final : public TextWriter {
public:
    CsvWriter(const fs::path& path, char separator) : TextWriter(path), separator_(separator) {}

    void header(std::span<const Cell> cells) override {
        put("\xEF\xBB\xBF");  // Without a byte-order mark, Excel does not read UTF-8.
        putLine(cells, &Cell::name);
    }

    void row(std::span<const Cell> cells) override { putLine(cells, &Cell::text); }

private:
    void putLine(std::span<const Cell> cells, std::string Cell::* part) {
        std::vector<std::string> values;
        for (const Cell& cell : cells) {
            values.push_back(cell.*part);
        }
        put(csvLine(values, separator_));
    }

    char separator_;
};

class JsonLinesWriter final : public TextWriter {
public:
    using TextWriter::TextWriter;

    void header(std::span<const Cell> /*cells*/) override {}
    void row(std::span<const Cell> cells) override { put(jsonObject(cells) + '\n'); }
};

class JsonArrayWriter final : public TextWriter {
public:
    using TextWriter::TextWriter;

    void header(std::span<const Cell> /*cells*/) override { put("["); }
    void row(std::span<const Cell> cells) override { put((rows_++ == 0 ? "\n" : ",\n") + jsonObject(cells)); }
    void finish() override {
        put("\n]\n");
        TextWriter::finish();
    }

private:
    std::int64_t rows_ = 0;
};

}  // namespace

std::unique_ptr<TableWriter> TableWriter::open(const fs::path& path) {
    const std::string extension = folded(path.extension().string());
    if (extension == ".csv" || extension == ".tsv") {
        return std::make_unique<CsvWriter>(path, extension == ".csv" ? ',' : '\t');
    }
    if (extension == ".jsonl") {
        return std::make_unique<JsonLinesWriter>(path);
    }
    if (extension == ".json") {
        return std::make_unique<JsonArrayWriter>(path);
    }
    if (extension == ".xlsx") {
        return xlsxWriter(path);
    }
    throw UsageError("The name " + path.string() + " must end in .csv, .tsv, .jsonl, .json or .xlsx.");
}

}  // namespace li4
