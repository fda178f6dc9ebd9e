#include "tests/library/fixture.h"

#include <nlohmann/json.hpp>

#include "base/files.h"
#include "core/train/trainings.h"
#include "core/verify/check.h"

namespace li4::test {

namespace fs = std::filesystem;

fs::path LibraryFixture::variant(const std::string& family, const std::string& patch) {
    fs::path folder = files_.path() / (family + std::to_string(++variants_));
    fs::copy(tinyModel(family), folder);
    patchJson(folder / "config.json", patch);
    return folder;
}

void LibraryFixture::patchJson(const fs::path& file, const std::string& patch) {
    nlohmann::json values = nlohmann::json::parse(readFile(file));
    values.merge_patch(nlohmann::json::parse(patch));
    writeFile(file, values.dump());
}

std::vector<Probabilities> LibraryFixture::answers(ModelLibrary& library, const std::string& model) {
    const std::vector<Example> examples{{.claim = "The river never freezes.", .passages = {{"It froze in 1998."}}},
                                        {.claim = "Prices rose.", .passages = {{"Sales fell, and prices too."}}},
                                        {.claim = "Berlin is a city.", .passages = {{"Plzeň has a brewery."}}}};
    std::vector<Probabilities> result;
    for (const Prediction& prediction : predict(*library.open(model, {}), examples, LongRows::Truncate, {})) {
        result.push_back(prediction.probabilities);
    }
    return result;
}

void LibraryFixture::train(const std::string& name, const std::string& encoder, bool frozen, bool finish) {
    std::string csv = "claim,evidence,label\n";
    for (int row = 0; row < 12; ++row) {
        csv += "Claim " + std::to_string(row) + ",Some evidence," + std::string(nameOf(allLabels.at(row % 3))) + "\n";
    }
    const Plan plan{.name = name,
                    .train = files_.write("train <b>|.csv", csv),
                    .dev = files_.write("dev \"[x](y)\".csv", csv),
                    .encoder = encoder,
                    .frozen = frozen,
                    .recipe = {.epochs = 1, .batchSize = 6, .headRate = 1e-3}};
    const Booking booking = book(library_, plan, loadTrainingRows(library_.workspace(), plan, {}), {});
    if (finish) {
        execute(library_, booking, {});
    }
}

std::vector<std::string> LibraryFixture::entriesOf(const fs::path& folder) {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        names.push_back(entry.path().filename());
    }
    std::ranges::sort(names);
    return names;
}

const Device& LibraryFixture::cpu() {
    static const Device device = selectDevice(DeviceChoice::Cpu, 1);
    return device;
}

}  // namespace li4::test
