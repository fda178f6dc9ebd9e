#include "core/verify/data_checks.h"

#include "core/library/model_library.h"
#include "core/verify/check.h"
#include "tests/data/stored.h"
#include "tests/support/models.h"

namespace li4::test {
namespace {

class DataChecks : public Stored {
public:
    ModelLibrary models{workspace, selectDevice(DeviceChoice::Cpu, 1)};
};

TEST_F(DataChecks, AnExportHasThePredictionsOfItsOwnRows) {
    const Selection rows = selectionOf(workspace, store.get("sample"), {7, 3}, task);
    exportData(rows, folder.path() / "out.jsonl", predictorOf(models, tinyModel(), task));
    const std::vector<Example> written = load(folder.path() / "out.jsonl").examples;
    const std::vector<Prediction> expected =
        predict(*models.open(tinyModel(), task), written, LongRows::Passages, task);
    ASSERT_EQ(written.size(), 2);
    for (std::size_t i = 0; i < written.size(); ++i) {
        const std::map<std::string, std::string> columns(written[i].columns.begin(), written[i].columns.end());
        EXPECT_EQ(columns.at("predicted_label"), nameOf(expected[i].verdict));
        EXPECT_NEAR(std::stod(columns.at("predicted_refuted")), expected[i].probabilities[1], 1e-4);
    }
}

TEST_F(DataChecks, RowsLongerThanTheModelReadsAreCounted) {
    std::string words;
    for (int i = 0; i < 2000; ++i) {
        words += "word ";
    }
    const DataSet set = import("claim,evidence\nA,b\nA,\nA,c\nA," + words);
    const CutRows cut = countCutRows(models, tinyModel(), selectionOf(workspace, set, task).examples(), task);
    EXPECT_EQ(cut.cut, 1);
    EXPECT_EQ(cut.share(), 0.25);
}

}  // namespace
}  // namespace li4::test
