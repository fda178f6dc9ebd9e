#include "core/text/tokenizer/tokenizer_json.h"

#include <nlohmann/json.hpp>
#include <openssl/evp.h>

#include <algorithm>

#include "core/text/tokenizer/vocabulary_files.h"

namespace li4::tokenizer {

namespace {

using nlohmann::json;

[[noreturn]] void refuse(const std::string& what) {
    throw Error("tokenizer.json has " + what + ", which is not supported");
}

/// Refuses a setting that is there and has none of the accepted values.
void expect(const json& step, const char* key, std::initializer_list<json> accepted) {
    if (step.contains(key) && std::ranges::find(accepted, step[key]) == accepted.end()) {
        refuse(std::string(key) + " = " + step[key].dump());
    }
}

/// The steps of a stage, which is null, one step or a Sequence.
std::vector<json> stepsOf(const json& root, const char* stage, const char* list) {
    const json step = root.value(stage, json());
    if (step.is_null()) {
        return {};
    }
    return step.at("type") == "Sequence" ? step.at(list).get<std::vector<json>>() : std::vector<json>(1, step);
}

std::string fromBase64(const std::string& text) {
    std::string bytes(text.size(), '\0');
    const int size =
        EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                        reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
    bytes.resize(std::max(size, 0));
    return bytes;
}

std::vector<Normalizer> readNormalizer(const json& step, Recipe& recipe) {
    const std::string type = step.at("type");
    if (type == "BertNormalizer") {
        expect(step, "clean_text", {true});
        return bertNormalizers(step.at("handle_chinese_chars"), step.value("strip_accents", json()),
                               step.at("lowercase"));
    }
    if (type == "Precompiled" && recipe.characterMap.empty()) {
        recipe.characterMap = fromBase64(step.at("precompiled_charsmap"));
        if (recipe.characterMap.empty()) {
            refuse("an empty or damaged precompiled_charsmap");
        }
        return {Normalizer::CharacterMap};
    }
    if (type == "Strip") {
        expect(step, "strip_right", {true});
        return step.at("strip_left") ? std::vector{Normalizer::TrimStart, Normalizer::TrimEnd}
                                     : std::vector{Normalizer::TrimEnd};
    }
    if (type == "Replace") {
        const json spaces = json::object({{"Regex", " {2,}"}});
        expect(step, "pattern", {spaces, json::object({{"Regex", R"(\s{2,}|[\n\r\t])"}})});
        // Some converters write the mark that a space becomes in the next stage.
        expect(step, "content", {" ", "▁"});
        return {step.at("pattern") == spaces ? Normalizer::CollapseSpaces : Normalizer::CollapseWhitespace};
    }
    if (type != "Lowercase" && type != "NFC") {
        refuse("the normalizer " + type);
    }
    return {type == "NFC" ? Normalizer::Compose : Normalizer::Lowercase};
}

std::vector<Splitter> readSplitter(const json& step, Recipe& recipe) {
    const std::string type = step.at("type");
    if (type == "BertPreTokenizer") {
        return {Splitter::Whitespace, Splitter::Punctuation};
    }
    if (type == "WhitespaceSplit") {
        return {Splitter::Whitespace};
    }
    if (type == "Punctuation") {
        expect(step, "behavior", {"Isolated"});
        return {Splitter::Punctuation};
    }
    if (type != "Metaspace" && type != "ByteLevel") {
        refuse("the pre-tokenizer " + type);
    }
    expect(step, "replacement", {"▁"});
    expect(step, "split", {true});
    expect(step, "use_regex", {true});
    expect(step, "prepend_scheme", {"always", "first", "never"});
    const std::string scheme = step.value("add_prefix_space", true) ? step.value("prepend_scheme", "always") : "never";
    if (scheme != "never") {
        recipe.prefixSpace = scheme == "first" ? PrefixSpace::First : PrefixSpace::Always;
    }
    return {type == "Metaspace" ? Splitter::Metaspace : Splitter::ByteLevel};
}

void readModel(const json& model, Recipe& recipe) {
    if (recipe.algorithm == Algorithm::WordPiece) {
        expect(model, "type", {"WordPiece"});
        recipe.unknown = recipe.vocabulary.at(model.at("unk_token").get<std::string>());
        recipe.continuation = model.at("continuing_subword_prefix");
        recipe.maxWordCharacters = model.at("max_input_chars_per_word");
        return;
    }
    expect(model, "byte_fallback", {false});
    if (recipe.algorithm == Algorithm::Unigram) {
        expect(model, "type", {"Unigram"});
        recipe.unknown = model.at("unk_id");
        return;
    }
    expect(model, "type", {"BPE"});
    expect(model, "dropout", {nullptr, 0});
    expect(model, "continuing_subword_prefix", {nullptr, ""});
    expect(model, "end_of_word_suffix", {nullptr, ""});
    expect(model, "ignore_merges", {false});
}

PairTemplate readTemplate(const json& step) {
    std::string shape;
    std::vector<std::int32_t> ids;
    std::vector<std::int32_t> segments;
    for (const json& item : step.at("pair")) {
        const bool special = item.contains("SpecialToken");
        const json& part = item.at(special ? "SpecialToken" : "Sequence");
        const std::string name = part.at("id");
        for (const json& id : special ? step.at("special_tokens").at(name).at("ids") : json::array()) {
            ids.push_back(id);
            shape += '*';
        }
        shape += special ? "" : name;
        segments.resize(shape.size(), part.at("type_id"));
    }
    if ((shape != "*A*B*" && shape != "*A**B*") || segments.back() != segments[segments.size() - 2] ||
        std::any_of(segments.begin(), segments.end() - 2, [](std::int32_t segment) { return segment != 0; })) {
        refuse("the pair template " + step.at("pair").dump());
    }
    return {ids.front(), {ids.begin() + 1, ids.end() - 1}, ids.back(), segments.back()};
}

void readPostProcessor(const json& step, Recipe& recipe) {
    const std::string type = step.at("type");
    recipe.trimOffsets = recipe.trimOffsets || step.value("trim_offsets", false);
    if (type == "TemplateProcessing") {
        recipe.pair = readTemplate(step);
    } else if (type == "BertProcessing" || type == "RobertaProcessing") {
        const std::int32_t start = step.at("cls").at(1);
        const std::int32_t separator = step.at("sep").at(1);
        const bool bert = type == "BertProcessing";
        recipe.pair = {start, std::vector(bert ? 1 : 2, separator), separator, bert ? 1 : 0};
    } else if (type != "ByteLevel") {
        refuse("the post-processor " + type);
    }
}

}  // namespace

std::vector<Normalizer> bertNormalizers(bool chinese, const json& stripAccents, bool lowercase) {
    std::vector normalizers{Normalizer::DropControls};
    if (chinese) {
        normalizers.push_back(Normalizer::SpaceChinese);
    }
    if (stripAccents.is_null() ? lowercase : stripAccents.get<bool>()) {
        normalizers.push_back(Normalizer::StripAccents);
    }
    if (lowercase) {
        normalizers.push_back(Normalizer::Lowercase);
    }
    return normalizers;
}

AddedToken readAddedToken(const json& entry, std::int32_t id) {
    AddedToken token{entry.at("content"), id, entry.value("special", false), entry.value("normalized", true)};
    for (const char* option : {"single_word", "lstrip", "rstrip"}) {
        if (entry.value(option, false)) {
            token.unsupportedOption = option;
        }
    }
    return token;
}

Recipe readTokenizerJson(const std::filesystem::path& file) {
    Recipe recipe;
    try {
        const json root = json::parse(readTokenizerJsonVocabulary(file, recipe));
        readModel(root.at("model"), recipe);
        for (const json& step : stepsOf(root, "normalizer", "normalizers")) {
            std::ranges::copy(readNormalizer(step, recipe), std::back_inserter(recipe.normalizers));
        }
        for (const json& step : stepsOf(root, "pre_tokenizer", "pretokenizers")) {
            std::ranges::copy(readSplitter(step, recipe), std::back_inserter(recipe.splitters));
        }
        for (const json& step : stepsOf(root, "post_processor", "processors")) {
            readPostProcessor(step, recipe);
        }
        for (const json& entry : root.value("added_tokens", json::array())) {
            recipe.added.push_back(readAddedToken(entry, entry.at("id")));
        }
    } catch (const json::exception& error) {
        throw Error(std::string("tokenizer.json is damaged: ") + error.what());
    }
    const auto byteLevels = std::ranges::count(recipe.splitters, Splitter::ByteLevel);
    if (recipe.algorithm == Algorithm::BytePair ? byteLevels != 1 || recipe.splitters.back() != Splitter::ByteLevel
                                                : byteLevels != 0) {
        refuse("one of BPE and a last pre-tokenizer ByteLevel without the other");
    }
    return recipe;
}

}  // namespace li4::tokenizer
