#include "ui/train/estimator.h"

#include <QRegularExpression>

#include "core/library/catalogue.h"
#include "core/library/model_listing.h"
#include "core/train/estimate.h"
#include "core/train/trainings.h"
#include "ui/train/formats.h"

namespace li4::ui {

namespace {

/// An estimate must not start a download: of a half-typed name, or of an encoder that has left the cache.
bool isKnown(const ModelLibrary& models, const std::string& encoder) {
    if (std::error_code unreadable; models.has(encoder) || std::filesystem::is_directory(encoder, unreadable)) {
        const ModelDetails model = describeModel(models, encoder);
        return model.installed || !model.manifest;  // Without one, it is damaged, and the estimate says how.
    }
    return findRecommended(encoder) != nullptr;
}

/// With no line break between a number and its unit.
QString textOf(const Estimate& estimate) {
    static const QRegularExpression spaceAfterNumber("(?<=\\d) ");
    return QString::fromStdString(estimate.text()).replace(spaceAfterNumber, QChar(QChar::Nbsp));
}

Plan withoutSweep(Plan plan) {
    plan.sweep.reset();
    return plan;
}

Estimates estimateBoth(ModelLibrary& models, const Plan& plan, const TrainingRows& rows, const Task& task) {
    const auto textFor = [&](const Plan& one) -> QString {
        task.throwIfCancelled();
        return isKnown(models, one.encoder) ? textOf(estimate(models, one, rows, task))
                                            : "Unknown until the encoder is fetched.";
    };
    Estimates estimates{.run = textFor(withoutSweep(plan)), .warnings = listOf(rows.warnings)};
    try {
        requireValid(plan);
        estimates.sweepRuns = variantsOf(plan).size();
        estimates.sweep = textFor(plan);
    } catch (const UsageError& error) {
        estimates.sweep = error.what();
    }
    return estimates;
}

}  // namespace

void Estimator::start(const Plan& plan, const std::string& nameStem) {
    using Rows = std::shared_ptr<const TrainingRows>;
    if (const std::array references{plan.train, plan.dev, plan.test}; references != references_) {
        references_ = references;
        forgetRows();
    }
    const auto read = [this, &models = context_.models(), plan, nameStem, known = rows_](const Task& task,
                                                                                         const Post& post) {
        const std::string suggestion = freeName(models, nameStem);
        post([this, suggestion] { emit nameSuggested(suggestion); });
        Plan named = plan;
        named.name = plan.name.empty() ? suggestion : plan.name;
        requireValid(withoutSweep(named));
        return std::pair(
            named,
            known ? known : std::make_shared<const TrainingRows>(loadTrainingRows(models.workspace(), plan, task)));
    };
    const auto next = [this](const std::pair<Plan, Rows>& ready) {
        rows_ = ready.second;
        measure(ready.first);
    };
    call_.start(Lane::Files, "Reading the training data", read,
                {.done = next, .failed = [this](const QString& message) { emit failed(message); }});
}

/// It times this machine, so it takes the lane for which a running training makes way.
void Estimator::measure(const Plan& plan) {
    const auto work = [&models = context_.models(), plan, rows = rows_](const Task& task) {
        return estimateBoth(models, plan, *rows, task);
    };
    call_.start(Lane::Interactive, "Estimating", work,
                {.done = [this](const Estimates& estimates) { emit estimated(estimates); },
                 .failed = [this](const QString& message) { emit failed(message); }});
}

}  // namespace li4::ui
