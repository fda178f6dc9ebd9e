#include "ui/train/settings.h"

#include <QLocale>
#include <QRegularExpression>

#include "base/error.h"
#include "core/library/catalogue.h"
#include "ui/train/formats.h"

namespace li4::ui {

namespace {

using Input = Setting::Input;

/// QString reads numbers without the locale.
template <typename Number>
Number parse(const QString& caption, const QString& text) {
    bool valid = false;
    Number number{};
    if constexpr (std::is_integral_v<Number>) {
        number = text.toInt(&valid);
    } else {
        number = text.toDouble(&valid);
    }
    if (!valid) {
        const char* kind = std::is_integral_v<Number> ? "a whole number" : "a number such as 0.1 or 2.5e-5";
        throw UsageError(QString("%1 must be %2, and is \"%3\".").arg(caption, kind, text).toStdString());
    }
    return number;
}

QString textOf(double number) {
    return QString::number(number, 'g', 10);
}

/// A number or a tick. `member` gives its place in a plan.
template <typename Member>
Setting plain(const QString& key, const QString& caption, const QString& explanation, Member member) {
    using Value = std::remove_reference_t<std::invoke_result_t<Member, Plan&>>;
    if constexpr (std::is_same_v<Value, bool>) {
        return {key,         caption, explanation,
                Input::Tick, member,  [=](Plan& plan, const QVariant& value) { member(plan) = value.toBool(); }};
    } else {
        return {key,
                caption,
                explanation,
                Input::Text,
                [=](const Plan& plan) { return textOf(member(plan)); },
                [=](Plan& plan, const QVariant& value) { member(plan) = parse<Value>(caption, value.toString()); }};
    }
}

Setting whileTuning(Setting setting) {
    setting.needsTuning = true;
    return setting;
}

Setting encoder() {
    return {"encoder",
            "Encoder",
            "The model to start from: one from the list, a hub name or a folder",
            Input::Encoder,
            [](const Plan& plan) {
                return findRecommended(plan.encoder) != nullptr ? encoderText(plan.encoder)
                                                                : QString::fromStdString(plan.encoder);
            },
            [](Plan& plan, const QVariant& value) {
                plan.encoder = value.toString().trimmed().toStdString();
                if (plan.encoder.empty()) {
                    throw UsageError("Choose an encoder.");
                }
            }};
}

Setting rounds() {
    return {"k",
            "k",
            "The rounds in which the gates filter the evidence. 0 is LI4 without IIRF.",
            Input::Rounds,
            [](const Plan& plan) { return plan.head.k; },
            [](Plan& plan, const QVariant& value) { plan.head.k = value.toInt(); }};
}

Setting head() {
    const QStringList heads{"LI4", "LI4 without FLEM", "Plain head"};
    return {"head",
            "Head",
            "FLEM is the label embedding. The plain head is the baseline without LI4.",
            Input::Choice,
            [=](const Plan& plan) { return heads[plan.head.kind == HeadKind::Plain ? 2 : int{!plan.head.flem}]; },
            [=](Plan& plan, const QVariant& value) {
                plan.head.kind = value == heads[2] ? HeadKind::Plain : HeadKind::Li4;
                plan.head.flem = value != heads[1];
            },
            heads};
}

Setting encoderRate() {
    const QString caption = "Encoder's rate";
    return {"encoderRate",
            caption,
            "The encoder's learning rate. With \"auto\", the one that suits its size.",
            Input::Text,
            [](const Plan& plan) { return plan.recipe.encoderRate == 0 ? "auto" : textOf(plan.recipe.encoderRate); },
            [=](Plan& plan, const QVariant& value) {
                const QString text = value.toString().trimmed();
                plan.recipe.encoderRate = text.isEmpty() || text.toLower() == "auto" ? 0 : parse<double>(caption, text);
            }};
}

Setting sweptRounds() {
    return {"sweepK",
            "Sweep: values of k",
            "Whole numbers, with commas or spaces between them",
            Input::Text,
            [](const Plan& plan) {
                QStringList values;
                for (const int k : plan.sweep->k) {
                    values << QString::number(k);
                }
                return values.join(", ");
            },
            [](Plan& plan, const QVariant& value) {
                plan.sweep->k.clear();
                for (const QString& k : value.toString().split(QRegularExpression("[,;\\s]"), Qt::SkipEmptyParts)) {
                    plan.sweep->k.push_back(parse<int>("Each value of k", k));
                }
            }};
}

}  // namespace

#define LI4_MEMBER(member) ([](auto& plan) -> auto& { return plan.member; })

std::vector<Setting> planSettings() {
    return {
        encoder(),
        rounds(),
        head(),
        plain("epochs", "Epochs", "Passes over the data", LI4_MEMBER(recipe.epochs)),
        plain("patience", "Patience", "Stop after this many epochs without a better dev accuracy. 0 never stops early.",
              LI4_MEMBER(recipe.patience)),
        plain("batchSize", "Batch size", "Rows in a batch", LI4_MEMBER(recipe.batchSize)),
        plain("accumulation", "Accumulation", "Batches in a step", LI4_MEMBER(recipe.accumulation)),
        plain("headRate", "Head's rate", "The head's learning rate, such as 3e-4", LI4_MEMBER(recipe.headRate)),
        whileTuning(encoderRate()),
        plain("warmup", "Warm-up share", "Of the steps, over which the rate rises", LI4_MEMBER(recipe.warmupShare)),
        plain("weightDecay", "Weight decay", "Pulls matrices towards 0", LI4_MEMBER(recipe.weightDecay)),
        plain("clipNorm", "Gradient limit", "The most that the gradient's norm may be", LI4_MEMBER(recipe.clipNorm)),
        plain("dropout", "Dropout", "The share of the head's values that a step leaves out", LI4_MEMBER(head.dropout)),
        plain("maxTokens", "Token limit", "Longer rows are cut", LI4_MEMBER(maxTokens)),
        plain("seed", "Seed", "Decides the head's start, the order of rows and dropout", LI4_MEMBER(recipe.seed)),
        sweptRounds(),
        plain("sweepSeeds", "Sweep: seeds", "Runs for each k", LI4_MEMBER(sweep->seeds)),
        whileTuning(plain("frozenLayers", "Frozen layers", "Lower layers of the encoder that do not learn",
                          LI4_MEMBER(frozenLayers))),
        plain("frozen", "Freeze the whole encoder", "Only the head learns", LI4_MEMBER(frozen)),
        whileTuning(
            plain("tuneEmbeddings", "The embeddings learn too", "Takes more memory", LI4_MEMBER(tuneEmbeddings))),
        plain("asPublished", "The authors' gate start and FLEM",
              "As in the LI4 authors' code, to reproduce their results", LI4_MEMBER(head.asPublished))};
}

#undef LI4_MEMBER

}  // namespace li4::ui
