#include "core/text/tokenizer/vocabulary_files.h"

#include <simdjson.h>

#include <limits>
#include <sstream>

#include "base/files.h"

namespace li4::tokenizer {

namespace {

namespace dom = simdjson::dom;
namespace fs = std::filesystem;

template <typename Read>
void readJson(const fs::path& file, Read read) {
    try {
        dom::parser parser;
        read(dom::object(parser.load(file.string())));
    } catch (const simdjson::simdjson_error& error) {
        throw Error(file.filename().string() + " is damaged or cannot be read: " + error.what());
    }
}

void readIds(dom::object ids, Recipe& recipe) {
    recipe.vocabulary.reserve(ids.size());
    for (const auto [piece, value] : ids) {
        const std::uint64_t id = value;
        if (id > std::numeric_limits<std::int32_t>::max()) {
            throw Error("the id of \"" + std::string(piece) + "\" is too large");
        }
        recipe.vocabulary.add(piece, static_cast<std::int32_t>(id));
    }
}

void readScoredPieces(dom::array pieces, Recipe& recipe) {
    recipe.vocabulary.reserve(pieces.size());
    for (const dom::element entry : pieces) {
        recipe.vocabulary.add(entry.at(0), static_cast<std::int32_t>(recipe.scores.size()));
        recipe.scores.push_back(entry.at(1));
    }
}

void addMerge(std::string_view left, std::string_view right, Recipe& recipe) {
    const Vocabulary& pieces = recipe.vocabulary;
    recipe.merges.push_back({pieces.at(left), pieces.at(right), pieces.at(std::string(left).append(right))});
}

void addMerge(std::string_view line, Recipe& recipe) {
    const std::size_t space = line.find(' ');
    if (space == std::string_view::npos) {
        throw Error("the merge \"" + std::string(line) + "\" is not two pieces");
    }
    addMerge(line.substr(0, space), line.substr(space + 1), recipe);
}

void readMerges(dom::array merges, Recipe& recipe) {
    for (const dom::element merge : merges) {
        if (merge.is_string()) {
            addMerge(merge, recipe);
        } else {
            addMerge(merge.at(0), merge.at(1), recipe);
        }
    }
}

/// Lines without the blanks at their ends.
std::vector<std::string> linesOf(const fs::path& file) {
    std::istringstream text(readFile(file));
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        lines.push_back(line.erase(line.find_last_not_of(" \t\r") + 1));
    }
    return lines;
}

}  // namespace

std::string readTokenizerJsonVocabulary(const fs::path& file, Recipe& recipe) {
    std::ostringstream rest;
    readJson(file, [&](dom::object root) {
        // Older files do not name their algorithm, but its data shows it.
        const dom::object model = root["model"];
        if (model["vocab"].is_array()) {
            recipe.algorithm = Algorithm::Unigram;
            readScoredPieces(model["vocab"], recipe);
        } else {
            readIds(model["vocab"], recipe);
            recipe.algorithm = model["merges"].is_array() ? Algorithm::BytePair : Algorithm::WordPiece;
        }
        if (recipe.algorithm == Algorithm::BytePair) {
            readMerges(model["merges"], recipe);
        }
        rest << '{';
        for (const dom::key_value_pair field : root) {
            if (field.key != "model") {
                rest << simdjson::minify(field) << ',';
            }
        }
        rest << R"("model":{)";
        for (const dom::key_value_pair field : model) {
            if (field.key != "vocab" && field.key != "merges") {
                rest << simdjson::minify(field) << ',';
            }
        }
        rest << R"("vocab":null}})";
    });
    return rest.str();
}

void readVocabText(const fs::path& file, Recipe& recipe) {
    recipe.algorithm = Algorithm::WordPiece;
    std::int32_t id = 0;
    for (const std::string& piece : linesOf(file)) {
        recipe.vocabulary.add(piece, id++);
    }
}

void readVocabAndMerges(const fs::path& vocabFile, const fs::path& mergesFile, Recipe& recipe) {
    recipe.algorithm = Algorithm::BytePair;
    readJson(vocabFile, [&](dom::object ids) { readIds(ids, recipe); });
    for (const std::string& line : linesOf(mergesFile)) {
        if (!line.empty() && !line.starts_with("#version")) {
            addMerge(line, recipe);
        }
    }
}

}  // namespace li4::tokenizer
