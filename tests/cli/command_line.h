#pragma once

#include <nlohmann/json.hpp>

#include <sstream>

#include "tests/cli/process.h"
#include "tests/train/with_plans.h"

namespace li4::test {

class CommandLine : public WithPlans {
protected:
    using Words = std::vector<std::string>;

    [[nodiscard]] Words inWorkspace(Words words) const {
        words.insert(words.end(), {"--workspace", workspace.root(), "--device", "cpu"});
        return words;
    }

    [[nodiscard]] Outcome li4(const Words& words) const { return Process(inWorkspace(words)).wait(); }

    /// The lines that a command which must succeed prints with --json.
    [[nodiscard]] std::vector<nlohmann::json> jsonOf(Words words) const {
        words.emplace_back("--json");
        const Outcome outcome = li4(words);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        std::vector<nlohmann::json> lines;
        std::istringstream stream(outcome.output);
        for (std::string line; std::getline(stream, line);) {
            lines.push_back(nlohmann::json::parse(line));
        }
        return lines;
    }

    void expectFailure(const Words& words, int status, const std::string& message) const {
        const Outcome outcome = li4(words);
        EXPECT_EQ(outcome.status, status) << outcome.errors;
        EXPECT_THAT(outcome.errors, testing::HasSubstr(message));
        EXPECT_EQ(outcome.output, "");
    }
};

}  // namespace li4::test
