#include "app/cli/plan_options.h"

#include "core/train/config_file.h"
#include "core/train/presets.h"

namespace li4 {

template <typename Value, typename Setting>
void PlanOptions::add(Command& command, const std::string& name, const std::string& help, Setting setting) {
    const auto value = std::make_shared<std::optional<Value>>();
    command.option(name, value.get(), help);
    changes_.emplace_back([value, setting](Plan& plan) { setting(plan) = value->value_or(setting(plan)); });
}

void PlanOptions::addFlag(Command& command, const std::string& name, const std::string& help,
                          std::function<void(Plan&)> change) {
    const auto given = std::make_shared<bool>();
    command.option(name, given.get(), help);
    changes_.emplace_back([given, change = std::move(change)](Plan& plan) {
        if (*given) {
            change(plan);
        }
    });
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): the name of a member takes none.
#define LI4_SETTING(member) [](Plan& plan) -> auto& { return plan.member; }

PlanOptions::PlanOptions(Command& command, Runs runs) : runs_(runs) {
    using Text = std::string;
    add<Text>(command, "--name", "The name of the run and of its model", LI4_SETTING(name));
    add<Text>(command, "--train", "The data to learn from", LI4_SETTING(train));
    add<Text>(command, "--dev", "The data that picks the best epoch; by default, held out of --train",
              LI4_SETTING(dev));
    add<Text>(command, "--test", "The data that is scored once, at the best epoch", LI4_SETTING(test));
    add<Text>(command, "--encoder", "A model of the workspace, a folder or a hub name", LI4_SETTING(encoder));
    command.option("--frozen", &frozen_, "Train only the head; the preset is then quick")
        .option("--preset", &preset_,
                "quick, balanced (the default), or paper-healthver, -faviq-a, -faviq-r, -colloquial")
        .option("--config", &config_, "Start from this saved plan, and not from a preset");
    if (runs == Runs::Sweep) {
        const auto k = std::make_shared<std::vector<int>>();
        command.option("--k", k.get(), "The values of k, 0,1,2,3,4 by default; 0 is without IIRF");
        changes_.emplace_back([k](Plan& plan) { plan.sweep->k = k->empty() ? plan.sweep->k : *k; });
        add<int>(command, "--seeds", "Runs for each k, 3 by default", LI4_SETTING(sweep->seeds));
        addFlag(command, "--ablations", "Also LI4 without FLEM, and the plain head",
                [](Plan& plan) { plan.sweep->ablations = true; });
    } else {
        add<int>(command, "--k", "Rounds of gating; 0 is without IIRF", LI4_SETTING(head.k));
        addFlag(command, "--plain-head", "The baseline without LI4",
                [](Plan& plan) { plan.head.kind = HeadKind::Plain; });
    }
    addFlag(command, "--no-flem", "Without the label embedding", [](Plan& plan) { plan.head.flem = false; });
    add<int>(command, "--epochs", "Passes over the data", LI4_SETTING(recipe.epochs));
    add<int>(command, "--seed", "Decides the head's start, the order and dropout", LI4_SETTING(recipe.seed));
    add<int>(command, "--patience", "Stop after this many epochs without a better dev accuracy",
             LI4_SETTING(recipe.patience));
    add<int>(command, "--batch-size", "Rows in a batch", LI4_SETTING(recipe.batchSize));
    add<int>(command, "--accumulation", "Batches in a step", LI4_SETTING(recipe.accumulation));
    const auto rate = std::make_shared<std::optional<double>>();
    command.option("--learning-rate", rate.get(), "For the encoder and the head alike");
    changes_.emplace_back([rate](Plan& plan) {
        if (*rate) {
            plan.recipe.encoderRate = plan.recipe.headRate = **rate;
        }
    });
    add<double>(command, "--encoder-rate", "The encoder's learning rate", LI4_SETTING(recipe.encoderRate));
    add<double>(command, "--head-rate", "The head's learning rate", LI4_SETTING(recipe.headRate));
    add<double>(command, "--weight-decay", "On matrices only", LI4_SETTING(recipe.weightDecay));
    add<double>(command, "--warmup", "The share of steps over which the rate rises", LI4_SETTING(recipe.warmupShare));
    add<double>(command, "--clip-norm", "The limit on the gradient's norm", LI4_SETTING(recipe.clipNorm));
    add<double>(command, "--dropout", "In the head", LI4_SETTING(head.dropout));
    add<int>(command, "--frozen-layers", "Lower layers of the encoder that do not learn", LI4_SETTING(frozenLayers));
    addFlag(command, "--tune-embeddings", "The embeddings learn too", [](Plan& plan) { plan.tuneEmbeddings = true; });
    add<int>(command, "--max-tokens", "Longer rows are cut", LI4_SETTING(maxTokens));
}

#undef LI4_SETTING

Plan PlanOptions::plan(const Device& device) const {
    if (!config_.empty() && !preset_.empty()) {
        throw UsageError("Give --config or --preset, not both.");
    }
    const std::string usual = frozen_ ? "quick" : "balanced";
    Plan plan =
        config_.empty() ? presetPlan(preset_.empty() ? usual : preset_, device) : readConfigFile(config_, device);
    plan.frozen = plan.frozen || frozen_;
    if (runs_ == Runs::Sweep && !plan.sweep) {
        plan.sweep.emplace();
    }
    for (const auto& change : changes_) {
        change(plan);
    }
    return plan;
}

}  // namespace li4
