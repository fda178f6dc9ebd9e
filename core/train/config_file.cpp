#include "core/train/config_file.h"

#include "core/library/model_name.h"
#include "core/model/json_file.h"
#include "core/train/presets.h"
#include "core/train/records.h"

namespace li4 {

namespace fs = std::filesystem;
using nlohmann::json;

namespace {

void writeRows(const fs::path& path, const LoadedData& data) {
    std::string lines;
    for (const Example& row : data.examples) {
        lines += json{{"id", row.id},
                      {"claim", row.claim},
                      {"evidence", row.evidence()},
                      {"question", row.question},
                      {"label", nameOf(*row.label)}}
                     .dump() +
                 "\n";
    }
    writeFile(path, lines);
}

/// Keeps the data's own name, by which its scores are named and the paper's figures are found.
std::string fileNameFor(const LoadedData& data) {
    std::string name = folderNameOf(data.name);
    std::ranges::replace_if(name, [](char c) { return c == ':' || c == '.'; }, '-');
    return name + ".jsonl";
}

}  // namespace

void writeConfigFile(const fs::path& file, ModelLibrary& library, Plan plan, const TrainingRows& rows,
                     const Task& task) {
    requireValid(plan);
    const fs::path beside = file.stem().string() + "-files";
    for (const fs::path& target : {file, file.parent_path() / beside}) {
        if (fs::exists(target)) {
            throw Error(target.string() + " exists already. Choose another name for the config.");
        }
    }
    Staged staged(file.parent_path() / beside);
    if (std::error_code error; !fs::create_directory(staged.path(), error)) {
        throwFileError("write", file);
    }
    const auto keep = [&](const LoadedData& data, const std::string& role, std::string& reference) {
        if (!data.examples.empty()) {
            fs::create_directory(staged.path() / role);
            writeRows(staged.path() / role / fileNameFor(data), data);
            reference = beside / role / fileNameFor(data);
        }
    };
    keep(rows.train, "train", plan.train);
    keep(rows.dev, "dev", plan.dev);
    keep(rows.test, "test", plan.test);

    // A hub name is left for the other machine to download.
    if (std::error_code error;
        plan.encoder.empty() || library.has(plan.encoder) || fs::is_directory(plan.encoder, error)) {
        const ModelFiles base = library.locate(plan.encoder, task);
        fs::create_directory(staged.path() / "encoder");
        copyWholeModel(base, staged.path() / "encoder");
        plan.encoder = beside / "encoder";
    }
    staged.publish();
    writeFile(file, json(plan).dump(2) + "\n");
}

Plan readConfigFile(const fs::path& file, const Device& device) {
    Plan plan = readJsonFile(file, [&](const json& values) {
        Plan read = presetPlan(values.value("frozen", false) ? "quick" : "balanced", device);
        try {
            values.get_to(read);
        } catch (const Error& error) {
            throw Error(file.string() + ": " + error.what());
        }
        return read;
    });
    for (std::string* reference : {&plan.train, &plan.dev, &plan.test, &plan.encoder}) {
        if (std::error_code error; !reference->empty() && fs::exists(file.parent_path() / *reference, error)) {
            *reference = file.parent_path() / *reference;
        }
    }
    return plan;
}

}  // namespace li4
