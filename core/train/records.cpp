#include "core/train/records.h"

#include <set>

#include "base/error.h"
#include "core/library/head_json.h"

namespace li4 {

using nlohmann::json;

namespace {

template <typename Given, typename Record>
concept Is = std::same_as<std::remove_const_t<Given>, Record>;

// Each record's keys are listed once, for reading and writing alike.

void fields(Is<SweepGrid> auto& grid, auto field) {
    field("k", grid.k);
    field("seeds", grid.seeds);
    field("ablations", grid.ablations);
}

void fields(Is<Plan> auto& plan, auto field) {
    field("name", plan.name);
    field("train", plan.train);
    field("dev", plan.dev);
    field("test", plan.test);
    field("encoder", plan.encoder);
    field("frozen", plan.frozen);
    field("frozen_layers", plan.frozenLayers);
    field("tune_embeddings", plan.tuneEmbeddings);
    field("max_tokens", plan.maxTokens);
    field("head", plan.head);
    field("epochs", plan.recipe.epochs);
    field("patience", plan.recipe.patience);
    field("batch_size", plan.recipe.batchSize);
    field("accumulation", plan.recipe.accumulation);
    field("encoder_rate", plan.recipe.encoderRate);
    field("head_rate", plan.recipe.headRate);
    field("weight_decay", plan.recipe.weightDecay);
    field("warmup_share", plan.recipe.warmupShare);
    field("clip_norm", plan.recipe.clipNorm);
    field("seed", plan.recipe.seed);
    field("sweep", plan.sweep);
}

void fields(Is<Metrics> auto& metrics, auto field) {
    field("rows", metrics.rows);
    field("accuracy", metrics.accuracy);
    field("macro_precision", metrics.macroPrecision);
    field("macro_recall", metrics.macroRecall);
    field("macro_f1", metrics.macroF1);
    field("ece", metrics.ece);
    field("confusion", metrics.confusion);
}

void fields(Is<Run> auto& run, auto field) {
    field("name", run.variant.name);
    field("head", run.variant.head);
    field("seed", run.variant.seed);
    field("message", run.message);
    field("steps", run.steps);
    field("best_epoch", run.bestEpoch);
    field("seconds", run.seconds);
    field("dev", run.dev);
    field("test", run.test);
}

void fields(Is<DataRecord> auto& data, auto field) {
    field("name", data.name);
    field("version", data.version);
    field("rows", data.rows);
}

void fields(Is<Training> auto& training, auto field) {
    field("created", training.created);
    field("plan", training.plan);
    field("encoder_sha256", training.encoderHash);
    field("premise_layout", training.premiseLayout);
    field("bfloat16", training.bfloat16);
    field("train", training.train);
    field("dev", training.dev);
    field("test", training.test);
    field("warnings", training.warnings);
}

template <typename Value>
concept Record = requires(Value value) { fields(value, [](const char*, auto&) {}); };

template <typename Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;

template <typename Value>
json write(const Value& value) {
    if constexpr (Optional<Value>) {
        return value ? write(*value) : json();
    } else if constexpr (Record<Value>) {
        json object;
        fields(value, [&](const char* key, const auto& member) { object[key] = write(member); });
        return object;
    } else {
        return value;
    }
}

template <typename Value>
void read(const json& source, Value& value) {
    if constexpr (Optional<Value>) {
        value.reset();
        if (!source.is_null()) {
            read(source, value.emplace());
        }
    } else if constexpr (Record<Value>) {
        std::set<std::string> known;
        fields(value, [&](const char* key, auto& member) {
            known.insert(key);
            if (source.contains(key)) {
                read(source.at(key), member);
            }
        });
        for (const auto& [key, member] : source.get_ref<const json::object_t&>()) {
            if (!known.contains(key)) {
                throw Error("There is no setting \"" + key + "\".");
            }
        }
    } else {
        if (std::integral<Value> && source.is_number_float()) {
            throw Error(source.dump() + " is not a whole number.");
        }
        source.get_to(value);
    }
}

}  // namespace

void to_json(json& values, const Plan& plan) {
    values = write(plan);
}

void from_json(const json& values, Plan& plan) {
    read(values, plan);
}

void to_json(json& values, const Run& run) {
    values = write(run);
}

void from_json(const json& values, Run& run) {
    read(values, run);
}

void to_json(json& values, const Training& training) {
    values = write(training);
}

void from_json(const json& values, Training& training) {
    read(values, training);
}

}  // namespace li4
