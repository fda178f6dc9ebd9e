#include "core/text/tokenizer/recipe.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <set>

#include "base/files.h"
#include "core/text/tokenizer/tokenizer_json.h"
#include "core/text/tokenizer/vocabulary_files.h"

namespace li4::tokenizer {

namespace {

namespace fs = std::filesystem;
using nlohmann::json;

/// For each of these classes Transformers takes the vocabulary from the files, and the steps from the class.
struct Family {
    std::string_view className;
    std::string_view modelType;
    std::string_view vocabularyFile;
    Algorithm algorithm;
    bool angleBrackets;  ///< `<s> A </s></s> B </s>`, against `[CLS] A [SEP] B [SEP]`.
};

constexpr std::array families{
    Family{"BertTokenizer", "bert", "vocab.txt", Algorithm::WordPiece, false},
    Family{"RobertaTokenizer", "roberta", "vocab.json", Algorithm::BytePair, true},
    Family{"DebertaV2Tokenizer", "deberta-v2", "spm.model", Algorithm::Unigram, false},
    Family{"XLMRobertaTokenizer", "xlm-roberta", "sentencepiece.bpe.model", Algorithm::Unigram, true},
};

/// The settings of a file, without those that are null. None if it is absent.
json readSettings(const fs::path& file) {
    const auto limitDepth = [&](int depth, json::parse_event_t /*event*/, const json& /*value*/) {
        if (depth > 100) {
            throw Error(file.filename().string() + " is nested more than 100 levels deep");
        }
        return true;
    };
    json settings = fs::exists(file) ? json::parse(readFile(file), limitDepth, false) : json::object();
    if (!settings.is_object()) {
        throw Error(file.filename().string() + " is not a JSON object");
    }
    std::erase_if(settings.get_ref<json::object_t&>(), [](const auto& entry) { return entry.second.is_null(); });
    return settings;
}

/// Null where tokenizer.json alone decides.
const Family* familyOf(const fs::path& folder, const json& options, std::optional<Algorithm> algorithm) {
    const json model = readSettings(folder / "config.json");
    std::string name = options.value("tokenizer_class", model.value("tokenizer_class", ""));
    if (name.ends_with("Fast")) {
        name.resize(name.size() - 4);
    }
    if (algorithm && (name == "PreTrainedTokenizer" || name == "TokenizersBackend")) {
        return nullptr;
    }
    for (const Family& family : families) {
        const bool named =
            name.empty() ? !algorithm || model.value("model_type", "") == family.modelType : name == family.className;
        if (named && (algorithm ? algorithm == family.algorithm : fs::exists(folder / family.vocabularyFile))) {
            return &family;
        }
    }
    if (!name.empty() && std::ranges::find(families, name, &Family::className) == families.end()) {
        throw Error("its tokenizer_class is " + name + ", which is not supported");
    }
    if (!algorithm) {
        throw Error("it has no tokenizer.json, nor its model's vocab.txt, vocab.json or sentencepiece .model file");
    }
    return nullptr;
}

Recipe readVocabularyFiles(const fs::path& folder, const Family& family) {
    Recipe recipe;
    const fs::path file = folder / family.vocabularyFile;
    if (family.algorithm == Algorithm::WordPiece) {
        readVocabText(file, recipe);
    } else if (family.algorithm == Algorithm::BytePair) {
        readVocabAndMerges(file, folder / "merges.txt", recipe);
    } else {
        readSentencePieceModel(file, family.angleBrackets ? PieceIds::Fairseq : PieceIds::AsInFile, recipe);
    }
    return recipe;
}

/// Capitals in markers such as [CLS] and <S> say nothing about the text.
bool hasCapitals(const Vocabulary& vocabulary) {
    return std::ranges::any_of(vocabulary.entries(), [](const auto& entry) {
        const std::string& piece = entry.first;
        return piece.find_first_of("[<") == std::string::npos &&
               std::ranges::any_of(piece, [](char byte) { return byte >= 'A' && byte <= 'Z'; });
    });
}

void useBertSteps(const json& options, Recipe& recipe) {
    if (!options.value("do_basic_tokenize", true)) {
        throw Error("tokenizer_config.json has do_basic_tokenize = false, which is not supported");
    }
    // Transformers would lowercase when the options are silent, which ruins a cased model such as BioBERT.
    const bool lowercase = recipe.normalizers.empty()
                               ? !hasCapitals(recipe.vocabulary)
                               : std::ranges::count(recipe.normalizers, Normalizer::Lowercase) > 0;
    recipe.normalizers =
        bertNormalizers(options.value("tokenize_chinese_chars", true), options.value("strip_accents", json()),
                        options.value("do_lower_case", lowercase));
    recipe.splitters = {Splitter::Whitespace, Splitter::Punctuation};
}

void useRobertaSteps(const json& options, Recipe& recipe) {
    recipe.normalizers.clear();
    recipe.splitters = {Splitter::ByteLevel};
    recipe.prefixSpace = options.value("add_prefix_space", false) ? PrefixSpace::Always : PrefixSpace::Never;
    recipe.trimOffsets = options.value("trim_offsets", true);
}

void useDebertaSteps(const json& options, Recipe& recipe) {
    using enum Normalizer;
    recipe.normalizers = recipe.characterMap.empty() ? std::vector{CollapseWhitespace, Compose, TrimEnd}
                                                     : std::vector{CharacterMap, TrimEnd, CollapseSpaces};
    if (options.value("do_lower_case", false)) {
        recipe.normalizers.insert(recipe.normalizers.begin(), Lowercase);
    }
    recipe.splitters = options.value("split_by_punct", false) ? std::vector{Splitter::Punctuation, Splitter::Metaspace}
                                                              : std::vector{Splitter::Metaspace};
    recipe.prefixSpace = options.value("add_prefix_space", true) ? PrefixSpace::Always : PrefixSpace::First;
}

void useXlmRobertaSteps(const json& options, Recipe& recipe) {
    recipe.normalizers.assign(recipe.characterMap.empty() ? 0 : 1, Normalizer::CharacterMap);
    recipe.splitters = {Splitter::Whitespace, Splitter::Metaspace};
    recipe.prefixSpace = options.value("add_prefix_space", true) ? PrefixSpace::Always : PrefixSpace::Never;
}

std::string textOf(const json& token) {
    return token.is_object() ? token.at("content") : token;
}

std::int32_t idOf(const json& token, const Recipe& recipe) {
    const std::string text = textOf(token);
    const auto added = std::ranges::find(recipe.added, text, &AddedToken::text);
    return added != recipe.added.end() ? added->id : recipe.vocabulary.at(text);
}

void useFamily(const Family& family, json& options, Recipe& recipe) {
    const bool angles = family.angleBrackets;
    options.emplace("cls_token", angles ? "<s>" : "[CLS]");
    options.emplace("sep_token", angles ? "</s>" : "[SEP]");
    options.emplace("unk_token", angles ? "<unk>" : "[UNK]");
    options.emplace("pad_token", angles ? "<pad>" : "[PAD]");
    options.emplace("mask_token", angles ? "<mask>" : "[MASK]");
    const std::int32_t separator = idOf(options["sep_token"], recipe);
    recipe.pair = {idOf(options["cls_token"], recipe), std::vector(angles ? 2 : 1, separator), separator,
                   angles ? 0 : 1};
    if (family.algorithm == Algorithm::BytePair) {
        useRobertaSteps(options, recipe);
        return;
    }
    recipe.unknown = idOf(options["unk_token"], recipe);
    if (family.algorithm == Algorithm::WordPiece) {
        useBertSteps(options, recipe);
    } else if (angles) {
        useXlmRobertaSteps(options, recipe);
    } else {
        useDebertaSteps(options, recipe);
    }
}

/// Checkpoints without tokenizer.json list their added tokens in one of two other files.
void readAddedTokens(const fs::path& folder, const json& options, Recipe& recipe) {
    if (options.contains("added_tokens_decoder")) {
        for (const auto& [id, entry] : options["added_tokens_decoder"].items()) {
            recipe.added.push_back(readAddedToken(entry, json::parse(id)));
        }
        return;
    }
    const json ids = readSettings(folder / "added_tokens.json");
    for (const auto& [text, id] : ids.items()) {
        recipe.added.push_back({.text = text, .id = id, .normalized = true});
    }
}

/// Whatever the options name as a special token is one, wherever else it is listed.
void markSpecialTokens(const json& options, Recipe& recipe) {
    std::set<std::string> names;
    for (const auto& [key, value] : options.items()) {
        if (key.ends_with("_token") && (value.is_string() || value.is_object())) {
            names.insert(textOf(value));
        } else if (key == "additional_special_tokens" || key == "extra_special_tokens") {
            std::ranges::transform(value, std::inserter(names, names.end()), textOf);
        }
    }
    std::erase_if(recipe.added, [&](const AddedToken& token) { return names.contains(token.text); });
    for (const AddedToken& token : recipe.added) {
        if (!token.special && !token.unsupportedOption.empty()) {
            throw Error("the added token \"" + token.text + "\" has " + token.unsupportedOption +
                        ", which is not supported");
        }
    }
    for (const std::string& name : names) {
        recipe.added.push_back({.text = name, .special = true});
    }
}

}  // namespace

Recipe readRecipe(const fs::path& folder) try {
    json options = readSettings(folder / "special_tokens_map.json");
    options.update(readSettings(folder / "tokenizer_config.json"));
    const bool whole = fs::exists(folder / "tokenizer.json");
    Recipe recipe = whole ? readTokenizerJson(folder / "tokenizer.json") : Recipe();
    const Family* family = familyOf(folder, options, whole ? std::optional(recipe.algorithm) : std::nullopt);
    if (!whole) {
        recipe = readVocabularyFiles(folder, *family);
        readAddedTokens(folder, options, recipe);
    }
    if (family != nullptr) {
        useFamily(*family, options, recipe);
    }
    if (!recipe.pair) {
        throw Error("tokenizer.json has no post-processor that says how two texts are joined");
    }
    markSpecialTokens(options, recipe);
    return recipe;
} catch (const json::exception& error) {
    throw Error(std::string("tokenizer_config.json or a file beside it has a wrong value: ") + error.what());
}

}  // namespace li4::tokenizer
