#include "ui/train/launch_card.h"

#include <QCheckBox>
#include <QDeadlineTimer>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

#include "ui/train/config_dialog.h"
#include "ui/train/formats.h"
#include "ui/train/plan_form.h"
#include "ui/widgets/job_progress.h"

namespace li4::ui {

using namespace std::chrono_literals;

LaunchCard::LaunchCard(AppContext& context, TrainingQueue& queue)
    : Card("New run"),
      context_(context),
      queue_(queue),
      estimator_(context),
      booking_(context.jobs()),
      form_(new PlanForm(context)),
      ablations_(new QCheckBox("With the ablations")) {
    layOut();
    delay_.setSingleShot(true);
    delay_.setInterval(300ms);
    delay_.callOnTimeout(this, &LaunchCard::refresh);
    const auto edited = [this] {
        estimator_.stop();
        message_->clear();
        refreshSoon();
    };
    connect(form_, &PlanForm::edited, this, edited);
    ablations_->setChecked(context.settings().value("train/ablations").toBool());
    connect(ablations_, &QCheckBox::toggled, this, [this, edited](bool ticked) {
        context_.settings().setValue("train/ablations", ticked);
        edited();
    });
    connect(&context, &AppContext::dataSetsChanged, this, [this, edited] {
        estimator_.forgetRows();
        edited();
    });
    connect(&estimator_, &Estimator::nameSuggested, form_, &PlanForm::suggestName);
    connect(&estimator_, &Estimator::estimated, this, &LaunchCard::showEstimate);
    connect(&estimator_, &Estimator::failed, this, &LaunchCard::showMistake);
    connect(start_, &QPushButton::clicked, this, [this] { start(Runs::One); });
    connect(sweep_, &QPushButton::clicked, this, [this] { start(Runs::Sweep); });
    connect(cancel_, &QPushButton::clicked, this, [this] { booking_.cancel(); });
    setBooking(false);
}

void LaunchCard::layOut() {
    QToolButton* save = iconButton("save", "Save as a config file, to train on another machine");
    save->setPopupMode(QToolButton::InstantPopup);
    save->setMenu(new QMenu(save));
    save->menu()->addAction("Save the run as a config file…", this, [this] { saveConfig(Runs::One); });
    save->menu()->addAction("Save the sweep as a config file…", this, [this] { saveConfig(Runs::Sweep); });
    header()->addWidget(save);

    estimate_->setAccessibleName("Estimate for one run");
    sweepEstimate_->setAccessibleName("Estimate for the sweep");
    start_->setShortcut(QKeySequence("Ctrl+Return"));
    start_->setToolTip("Train one model (Ctrl+Enter)");
    sweep_->setToolTip("Train for each k with several seeds, and plot accuracy against k");
    cancel_->setAccessibleName("Cancel starting");
    ablations_->setAccessibleName(ablations_->text());
    ablations_->setToolTip("The sweep also trains LI4 without FLEM, and the plain head");
    auto* buttons = new QGridLayout;
    buttons->addWidget(start_, 0, 0);
    buttons->addWidget(sweep_, 0, 1);
    buttons->addWidget(cancel_, 0, 1);
    buttons->addWidget(ablations_, 1, 1);
    buttons->setColumnStretch(0, 1);
    buttons->setColumnStretch(1, 1);
    body()->setContentsMargins(16, 10, 10, 12);
    QScrollArea* area = scrolled(form_);
    // Once the layouts have made room.
    connect(form_, &PlanForm::grownAt, area,
            [area](int y) { QTimer::singleShot(50ms, area, [area, y] { area->verticalScrollBar()->setValue(y); }); });
    body()->addWidget(area, 1);
    auto* inset = new QFrame;
    setRole(inset, "inset");
    auto* estimates = new QVBoxLayout(inset);
    estimates->setContentsMargins(10, 7, 10, 8);
    estimates->setSpacing(1);
    estimates->addWidget(plainLabel("One run", "field"));
    estimates->addWidget(estimate_);
    estimates->addSpacing(4);
    estimates->addWidget(sweepTitle_);
    estimates->addWidget(sweepEstimate_);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(0, 0, 6, 0);
    foot->addWidget(message_);
    foot->addWidget(inset);
    foot->addLayout(buttons);
    body()->addLayout(foot);
    setMinimumWidth(310);
    setFocusProxy(form_);
}

void LaunchCard::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LaunchCard::hideEvent(QHideEvent* /*event*/) {
    estimator_.stop();
    estimator_.forgetRows();
    message_->clear();  // Its cause may be mended on another page.
}

std::optional<Plan> LaunchCard::readPlan(Runs runs) {
    try {
        Plan plan = form_->plan();
        plan.sweep->ablations = ablations_->isChecked();
        if (runs == Runs::One) {
            plan.sweep.reset();
        }
        return plan;
    } catch (const UsageError& error) {
        showMistake(error.what());
        return std::nullopt;
    }
}

void LaunchCard::refresh() {
    if (const std::optional<Plan> plan = isVisible() && !booking_.pending() ? readPlan(Runs::Sweep) : std::nullopt) {
        estimator_.start(*plan, form_->nameStem());
    }
}

void LaunchCard::showEstimate(const Estimates& estimates) {
    estimate_->setText(estimates.run);
    sweepTitle_->setText(estimates.sweepRuns > 0 ? QString("Sweep of %1 runs").arg(estimates.sweepRuns) : "Sweep");
    sweepEstimate_->setText(estimates.sweep);
    if (message_->text().isEmpty()) {
        message_->showWarning(firstOf(estimates.warnings));
        message_->setToolTip(plainToolTip(estimates.warnings.join('\n')));
    }
}

void LaunchCard::showMistake(const QString& message) {
    estimate_->setText("–");
    sweepEstimate_->setText("–");
    message_->showError(message);
}

void LaunchCard::setBooking(bool booking) {
    start_->setEnabled(!booking);
    sweep_->setEnabled(!booking);
    sweep_->show();
    cancel_->hide();
}

void LaunchCard::start(Runs runs) {
    const std::optional<Plan> asked = booking_.pending() ? std::nullopt : readPlan(runs);
    if (!asked) {
        return;
    }
    const auto work = [&models = context_.models(), asked, stem = form_->nameStem()](const Task& task) {
        Plan plan = *asked;
        plan.name = plan.name.empty() ? freeName(models, stem) : plan.name;
        requireValid(plan);
        return book(models, plan, loadTrainingRows(models.workspace(), plan, task), task);
    };
    const auto end = [this](const QString& error = {}) {
        message_->showError(error);
        setBooking(false);
        refreshSoon();
    };
    const auto enqueue = [this, end](const Booking& booking) {
        queue_.add(booking);
        form_->clearName();
        end();
    };
    // Cancel waits too, or a double click on Sweep k would land on it.
    const auto showProgress = [this, patience = QDeadlineTimer(600ms)](const JobStatus& status) {
        if (patience.hasExpired()) {
            message_->showInfo(progressText(status));
            sweep_->hide();
            cancel_->show();
        }
    };
    estimator_.stop();
    message_->clear();
    setBooking(true);
    booking_.start(Lane::Files, "Preparing to train", work,
                   {.done = enqueue, .failed = end, .cancelled = end, .progress = showProgress});
}

void LaunchCard::saveConfig(Runs runs) {
    if (std::optional<Plan> plan = readPlan(runs)) {
        plan->name = plan->name.empty() ? form_->suggestedName() : plan->name;
        saveAsConfig(context_, message_, *plan);
    }
}

}  // namespace li4::ui
