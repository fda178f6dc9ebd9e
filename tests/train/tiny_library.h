#pragma once

#include <gtest/gtest.h>

#include "base/label.h"
#include "core/library/model_library.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace li4::test {

/// A new workspace whose hub holds tiny models.
class WithTinyLibrary : public testing::Test {
public:
    /// A CSV file of rows whose evidence gives their label away, so that even a random encoder can learn them.
    [[nodiscard]] std::string writeRows(const std::string& name, int count,
                                        const std::vector<Label>& labels = {allLabels.begin(), allLabels.end()}) const {
        std::string csv = "claim,evidence,label\n";
        for (int row = 0; row < count; ++row) {
            const Label label = labels[row % labels.size()];
            csv += name + " claim " + std::to_string(row) + "," +
                   std::array{"yes yes", "never", "the weather"}.at(indexOf(label)) + "," + std::string(nameOf(label)) +
                   "\n";
        }
        return folder.write(name + ".csv", csv);
    }

    TempFolder folder;
    TinyHub hub{folder.path() / "hub"};
    Workspace workspace{folder.path() / "workspace"};
    ModelLibrary library{workspace, selectDevice(DeviceChoice::Cpu, 1)};
};

}  // namespace li4::test
