#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/files.h"
#include "core/text/tokenizer.h"
#include "tests/support/files.h"

namespace li4::test {

/// Made by tests/reference/make_tokenizer_fixtures.py.
inline std::filesystem::path tokenizerFixture(const std::string& name) {
    return sourceFolder() / "tests/text/tokenizers" / name;
}

inline const std::array tokenizerFamilies{"deberta", "xlm-roberta", "roberta", "bert-cased", "bert-uncased"};

/// A model folder with some of a family's files.
struct TokenizerFolder : TempFolder {
    TokenizerFolder(const std::string& family, const std::vector<std::string>& files) {
        for (const std::string& file : files) {
            write(file, readFile(tokenizerFixture(family) / file));
        }
    }
};

inline std::vector<int> idsOf(const Tokenizer& tokenizer, std::string_view text) {
    std::vector<int> ids;
    for (const Token& token : tokenizer.encode(text)) {
        ids.push_back(token.id);
    }
    return ids;
}

}  // namespace li4::test
