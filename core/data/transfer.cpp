#include "core/data/transfer.h"

#include <algorithm>

#include "core/data/reference.h"
#include "core/hub/download.h"
#include "datasets/tables/header.h"

namespace li4 {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t previewRows = 50;

std::string freeName(const Workspace& workspace, const std::string& wanted) {
    const DataStore store(workspace);
    return unusedName(wanted, [&](const std::string& name) { return store.find(name).has_value(); });
}

}  // namespace

Preview previewImport(const fs::path& file, const ReadOptions& options, const Task& task) {
    Preview preview;
    const auto keep = [&](Example example) {
        if (preview.firstRows.size() < previewRows) {
            preview.firstRows.push_back(std::move(example));
        }
    };
    preview.report = scanExamples(file, options, keep, task);
    return preview;
}

std::string suggestedName(const Workspace& workspace, const fs::path& file) {
    const fs::path title = fileTitle(file);
    const bool compressed = title.extension() == ".gz" || title.extension() == ".bz2" || title.extension() == ".xz";
    return freeName(workspace, compressed ? title.stem().stem() : title.stem());
}

Imported importData(const Workspace& workspace, const std::string& reference, const std::string& name,
                    const ReadOptions& options, const Task& task) {
    const DataReference data =
        fs::exists(reference) ? DataReference{.file = reference} : resolveData(workspace, reference);
    if (data.set) {
        throw Error(reference + " is a data set already, and no file.");
    }
    Imported imported;
    imported.set = DataStore(workspace).create(
        name.empty() ? suggestedName(workspace, data.file) : name, fileTitle(data.file),
        [&](const ExampleSink& sink) { imported.report = readReferencedFile(data, options, sink, task); });
    return imported;
}

Imported downloadPublicSet(const Workspace& workspace, const PublicSet& set, const std::string& name,
                           const std::string& mirror, const Task& task) {
    if (set.files.empty()) {
        throw Error(set.title + " has no address to download it from. " + set.byHand);
    }
    const fs::path folder = workspace.cacheFolder() / "downloads" / set.name;
    Imported imported;
    const auto fetchAndRead = [&](const ExampleSink& sink) {
        fs::create_directories(folder);
        for (const PublicFile& file : set.files) {
            const std::string url = mirror.empty() ? file.url : mirror + (mirror.ends_with('/') ? "" : "/") + file.name;
            download({.url = url, .target = folder / file.name, .sha256 = file.sha256, .title = file.name}, task);
        }
        try {
            imported.report = readExamples(folder, {}, sink, task);
        } catch (const Error&) {
            fs::remove_all(folder);  // It may be a network's sign-in page, which must not stand in for the file again.
            throw;
        }
    };
    imported.set =
        DataStore(workspace).create(name.empty() ? freeName(workspace, set.name) : name, set.source, fetchAndRead);
    fs::remove_all(folder);
    return imported;
}

std::int64_t exportData(const Selection& rows, const fs::path& file, const Predictor& predict) {
    if (std::error_code absent; fs::equivalent(rows.file, file, absent)) {
        throw UsageError(file.string() + " is the file that is being read. Export to another.");
    }
    const std::vector<std::string> columns = rows.set ? rows.set->columns : std::vector<std::string>();
    const std::string column =
        unusedName("imported_label", [&](const std::string& name) { return std::ranges::count(columns, name) > 0; });
    const auto withCorrections = [&](const ExampleSink& sink) {
        rows.forEach([&](StoredRow row) {
            if (row.importedLabel && row.importedLabel != row.example.label) {
                row.example.columns.emplace_back(column, nameOf(*row.importedLabel));
            }
            sink(std::move(row.example));
        });
    };
    return writeExamples(fs::is_symlink(file) ? fs::weakly_canonical(file) : file, withCorrections, predict);
}

}  // namespace li4
