#include "datasets/tables/tables.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "datasets/tables/csv.h"
#include "datasets/tables/header.h"
#include "datasets/tables/json.h"
#include "datasets/tables/sheet.h"
#include "datasets/text.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

std::string extensionOf(const fs::path& name) {
    const std::string extension = folded(name.extension().string());
    return extension == ".gz" ? folded(name.stem().extension().string()) : extension;
}

bool hasJsonName(const fs::path& name) {
    const std::string extension = extensionOf(name);
    return extension == ".json" || extension == ".jsonl" || extension == ".ndjson";
}

/// Archives also hold read-me files, and the hidden files of macOS and Office.
bool mayHoldTables(const fs::path& member) {
    static const std::set<std::string> others{".csv", ".tsv", ".tab", ".txt", ".xlsx", ".zip", ".tar", ".tgz"};
    const std::string file = member.filename();
    return !file.starts_with('.') && !file.starts_with("~$") &&
           (hasJsonName(member) || others.contains(extensionOf(member)));
}

bool isZipOrGzip(std::string_view head) {
    return head.starts_with("PK\x03\x04") || head.starts_with("\x1f\x8b");
}

std::string below(const std::string& parent, const std::string& child) {
    return parent + (parent.empty() || child.empty() ? "" : "/") + child;
}

struct Walk {
    const TableOptions& options;
    const std::function<void(const Table&)>& visit;
    const Task& task;

    void workbook(const ByteSource& source, const std::string& part) const {
        const Workbook book(source, task);
        for (const Workbook::Sheet& sheet : book.sheets()) {
            const std::string name = below(source.name, book.sheets().size() > 1 ? sheet.name : "");
            const auto open = [&] {
                GridRows rows = [this, next = sheetRows(book, sheet, task)] {
                    std::optional<GridRow> row = next();
                    if (row && row->line % 1000 == 0) {
                        task.report({"Reading rows", row->line});
                    }
                    return row;
                };
                return recordsOf(name, std::move(rows), options.header, Widths::Ragged);
            };
            visit({name, below(part, sheet.name), sheet.hidden, open});
        }
    }

    void text(Archive& archive, std::string_view first, const std::string& name, const std::string& part) const {
        const Blocks blocks = [&] {
            task.report(
                {"Reading rows", std::min(archive.position(), archive.size()), archive.size(), Progress::Unit::Bytes});
            return first.empty() ? archive.read() : std::exchange(first, {});
        };
        const auto open = [&] {
            const auto input = std::make_shared<TextInput>(name, blocks, options.encoding);
            return hasJsonName(name) || startsAsJson(input->head()) ? jsonRecords(input)
                                                                    : csvRecords(input, options.header);
        };
        visit({name, part, false, open});
    }

    void nested(Archive& archive, std::string_view block, const std::string& name, const std::string& part,
                int depth) const {
        const auto content = std::make_shared<std::string>();
        for (; !block.empty(); block = archive.read()) {
            task.throwIfCancelled();
            if (depth == limits::archiveDepth || content->append(block).size() > limits::heldBytes) {
                throw Error(
                    fmt::format("{} is past the limit for an archive in an archive: one level, and {} MB. "
                                "Unpack it yourself.",
                                name, limits::heldBytes / limits::megabyte));
            }
        }
        file({.name = name, .content = content}, part, depth + 1);
    }

    void file(const ByteSource& source, const std::string& part, int depth) const {
        Archive archive(source);
        std::optional<std::string> member = archive.nextMember();
        if (member && archive.isZip() && Archive(source).find(Workbook::mainMember)) {
            workbook(source, part);
            return;
        }
        for (; member; member = archive.nextMember()) {
            if (!member->empty() && !mayHoldTables(*member)) {
                continue;
            }
            const std::string name = below(source.name, *member);
            const std::string_view first = archive.read();
            if (isZipOrGzip(first) || (!member->empty() && extensionOf(name) == ".tar")) {
                nested(archive, first, name, below(part, *member), depth);
            } else {
                text(archive, first, name, below(part, *member));
            }
        }
    }
};

}  // namespace

void forEachTable(const fs::path& path, const TableOptions& options, const std::function<void(const Table&)>& visit,
                  const Task& task) {
    const Walk walk{options, visit, task};
    if (std::error_code unreadable; !fs::is_directory(path, unreadable)) {
        walk.file({path.filename(), path}, "", 1);
        return;
    }
    std::set<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(path)) {
        task.throwIfCancelled();
        if (entry.is_regular_file() && mayHoldTables(entry.path())) {
            files.insert(entry.path().lexically_relative(path));
        }
    }
    for (const fs::path& file : files) {
        walk.file({file, path / file}, file, 1);
    }
}

}  // namespace li4
