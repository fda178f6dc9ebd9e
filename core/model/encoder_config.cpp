#include "core/model/encoder_config.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/model/json_file.h"

namespace li4 {

namespace fs = std::filesystem;
using nlohmann::json;

namespace {

struct Architecture {
    Family family;
    std::string bareClass;
};

const std::map<std::string, Architecture> architectures{{"bert", {Family::Bert, "BertModel"}},
                                                        {"roberta", {Family::Roberta, "RobertaModel"}},
                                                        {"xlm-roberta", {Family::Roberta, "XLMRobertaModel"}},
                                                        {"deberta-v2", {Family::Deberta, "DebertaV2Model"}}};

const std::map<std::string, Activation> activations{{"gelu", Activation::Gelu},
                                                    {"gelu_python", Activation::Gelu},
                                                    {"gelu_new", Activation::GeluTanh},
                                                    {"gelu_fast", Activation::GeluTanh},
                                                    {"gelu_pytorch_tanh", Activation::GeluTanh},
                                                    {"relu", Activation::Relu},
                                                    {"silu", Activation::Silu},
                                                    {"swish", Activation::Silu},
                                                    {"tanh", Activation::Tanh}};

/// Less leaves no room for text between the special tokens.
constexpr int fewestTokens = 8;

/// A config.json, with Transformers' defaults supplied by the caller.
class Settings {
public:
    Settings(json values, fs::path path) : values_(std::move(values)), path_(std::move(path)) {}

    template <typename Value>
    [[nodiscard]] Value get(const std::string& key, const Value& fallback) const {
        try {
            return has(key) ? values_.at(key).get<Value>() : fallback;
        } catch (const json::type_error&) {
            refuse(key);
        }
    }

    [[nodiscard]] bool has(const std::string& key) const { return values_.contains(key) && !values_.at(key).is_null(); }

    [[noreturn]] void refuse(const std::string& key, const std::string& advice = "") const {
        const bool shown = has(key) && values_.at(key).is_primitive();
        throw Error(path_.string() + ": " + (has(key) ? "the setting " : "a model without ") + key +
                    (shown ? " = " + values_.at(key).dump() : "") + " is not supported." + advice);
    }

    template <typename Value>
    void require(const std::string& key, const Value& fallback, const Value& supported) const {
        if (get(key, fallback) != supported) {
            refuse(key);
        }
    }

    [[nodiscard]] std::int64_t size(const std::string& key, std::int64_t fallback, std::int64_t least = 1) const {
        constexpr std::int64_t largest = 1 << 22;
        const std::int64_t value = get(key, fallback);
        if (value < least || value > largest) {
            refuse(key);
        }
        return value;
    }

    [[nodiscard]] Activation activation(const std::string& key) const {
        const auto found = activations.find(get<std::string>(key, "gelu"));
        if (found == activations.end()) {
            refuse(key);
        }
        return found->second;
    }

private:
    json values_;
    fs::path path_;
};

Family readFamily(const Settings& settings) {
    // The first BERT checkpoints, SciBERT and BioBERT among them, were published before model_type existed.
    const bool earlyBert =
        !settings.has("model_type") && settings.has("type_vocab_size") && !settings.has("bos_token_id");
    const auto found = architectures.find(earlyBert ? "bert" : settings.get<std::string>("model_type", ""));
    if (found == architectures.end()) {
        settings.refuse("model_type", " Use a BERT, RoBERTa, XLM-R or DeBERTa-v3 encoder.");
    }
    return found->second.family;
}

void readDeberta(const Settings& settings, EncoderConfig& config) {
    settings.require("relative_attention", false, true);
    settings.require("share_att_key", false, true);
    settings.require("conv_kernel_size", 0, 0);
    settings.require("embedding_size", config.width, config.width);
    settings.require("pooler_hidden_size", config.width, config.width);
    settings.require("attention_head_size", config.width / config.heads, config.width / config.heads);
    const std::set<json> bothTerms{"p2c|c2p", "c2p|p2c", json::array({"p2c", "c2p"}), json::array({"c2p", "p2c"})};
    if (!bothTerms.contains(settings.get<json>("pos_att_type", {}))) {
        settings.refuse("pos_att_type");
    }
    const auto farthest = settings.get<std::int64_t>("max_relative_positions", -1);
    config.relative = {.buckets = settings.size("position_buckets", 0, 4),
                       .farthest = farthest > 0 ? farthest : config.positions,
                       .normalised = settings.get<std::string>("norm_rel_ebd", "none") == "layer_norm"};
    if (!config.relative->normalised) {
        settings.require<std::string>("norm_rel_ebd", "none", "none");
    }
    if (!settings.get("position_biased_input", true)) {
        config.positions = 0;
    }
    config.classifierActivation = settings.activation("pooler_hidden_act");
}

std::vector<std::string> readClassNames(const Settings& settings) {
    const auto classes = settings.get<std::vector<std::string>>("architectures", {});
    if (std::ranges::none_of(classes, [](const auto& name) { return name.ends_with("ForSequenceClassification"); })) {
        return {};
    }
    const auto named = settings.get<std::map<std::string, std::string>>("id2label", {});
    std::vector<std::string> names;
    const std::int64_t count = named.empty() ? settings.size("num_labels", 2) : std::ssize(named);
    for (std::int64_t index = 0; index < count; ++index) {
        const auto found = named.find(std::to_string(index));
        names.push_back(found == named.end() ? "LABEL_" + std::to_string(index) : found->second);
    }
    return names;
}

EncoderConfig interpret(const Settings& settings) {
    const Family family = readFamily(settings);
    const bool deberta = family == Family::Deberta;
    EncoderConfig config{.family = family,
                         .width = settings.size("hidden_size", 0),
                         .layers = settings.size("num_hidden_layers", 0),
                         .heads = settings.size("num_attention_heads", 0),
                         .innerWidth = settings.size("intermediate_size", 0),
                         .vocabulary = settings.size("vocab_size", 0),
                         .segments = settings.size("type_vocab_size", deberta ? 0 : 2, deberta ? 0 : 1),
                         .positions = settings.size("max_position_embeddings", 512),
                         .firstPosition = family == Family::Roberta ? settings.size("pad_token_id", 1, 0) + 1 : 0,
                         .normEpsilon = settings.get("layer_norm_eps", deberta ? 1e-7 : 1e-12),
                         .dropout = settings.get("hidden_dropout_prob", 0.1),
                         .attentionDropout = settings.get("attention_probs_dropout_prob", 0.1),
                         .activation = settings.activation("hidden_act"),
                         .classNames = readClassNames(settings)};
    config.maxTokens = static_cast<int>(config.positions - config.firstPosition);
    if (config.maxTokens < fewestTokens) {
        settings.refuse("max_position_embeddings");
    }
    if (config.width % config.heads != 0) {
        settings.refuse("num_attention_heads");
    }
    settings.require<std::string>("position_embedding_type", "absolute", "absolute");
    settings.require("is_decoder", false, false);
    settings.require("add_cross_attention", false, false);
    // Both mean that the weights belong to other code than the architecture's own.
    for (const char* key : {"auto_map", "quantization_config"}) {
        if (settings.has(key)) {
            settings.refuse(key);
        }
    }
    if (deberta) {
        readDeberta(settings, config);
    }
    return config;
}

}  // namespace

EncoderConfig readEncoderConfig(const fs::path& folder) {
    const fs::path path = folder / "config.json";
    EncoderConfig config = readJsonFile(path, [&](json values) { return interpret({std::move(values), path}); });
    if (const fs::path tokenizer = folder / "tokenizer_config.json"; fs::exists(tokenizer)) {
        config.maxTokens = readJsonFile(tokenizer, [&](json values) {
            const Settings settings(std::move(values), tokenizer);
            const auto limit = settings.get<double>("model_max_length", config.maxTokens);
            if (limit < fewestTokens) {
                settings.refuse("model_max_length");
            }
            return static_cast<int>(std::min<double>(limit, config.maxTokens));
        });
    }
    return config;
}

std::string bareEncoderConfig(const fs::path& folder) {
    return readJsonFile(folder / "config.json", [](json values) {
        for (const char* key : {"id2label", "label2id", "num_labels", "torch_dtype", "_name_or_path"}) {
            values.erase(key);
        }
        values["model_type"] = values.value("model_type", "bert");
        values["architectures"] = json::array({architectures.at(values["model_type"]).bareClass});
        values["dtype"] = "float32";
        return values.dump(2) + "\n";
    });
}

std::string relabelledConfig(const fs::path& folder, const std::vector<Label>& classes) {
    return readJsonFile(folder / "config.json", [&](json values) {
        values["id2label"] = values["label2id"] = json::object();
        for (std::size_t index = 0; index < classes.size(); ++index) {
            const std::string name(nameOf(classes[index]));
            values["id2label"][std::to_string(index)] = name;
            values["label2id"][name] = index;
        }
        return values.dump(2) + "\n";
    });
}

}  // namespace li4
