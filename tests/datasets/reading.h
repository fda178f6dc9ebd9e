#pragma once

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "datasets/read.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

namespace li4 {

void PrintTo(const Example& example, std::ostream* out);

namespace test {

using Members = std::vector<std::pair<std::string, std::string>>;

enum class Packing { Zip, Tar, TarGz, Gz };
std::string pack(Packing packing, const Members& members);

/// An xlsx file. Each sheet is a name and the XML inside its worksheet element.
std::string workbook(const Members& sheets, const Members& otherMembers = {});

/// Reads files that a test writes.
class Reading : public testing::Test {
protected:
    std::vector<Example> read(const std::filesystem::path& path);
    std::vector<Example> read(const std::string& name, const std::string& content);
    /// For EXPECT_THAT(..., failsWith(...)).
    auto reading(const std::string& name, const std::string& content) {
        return [=, this] { read(name, content); };
    }

    // NOLINTBEGIN(readability-identifier-naming): a fixture's members read as the test's own variables.
    TempFolder folder;
    ReadOptions options;
    ReadReport report;
    // NOLINTEND(readability-identifier-naming)
};

template <typename Member>
auto each(const std::vector<Example>& examples, Member member) {
    std::vector<std::decay_t<std::invoke_result_t<Member, const Example&>>> values;
    values.reserve(examples.size());
    for (const Example& example : examples) {
        values.push_back(std::invoke(member, example));
    }
    return values;
}

}  // namespace test
}  // namespace li4
