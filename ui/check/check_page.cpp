#include "ui/check/check_page.h"

#include <QDeadlineTimer>
#include <QSplitter>

#include <algorithm>

#include "core/library/model_listing.h"
#include "core/verify/check.h"
#include "ui/check/answer_card.h"
#include "ui/check/draft.h"
#include "ui/check/example_form.h"
#include "ui/check/gate_view.h"
#include "ui/check/passage_list.h"
#include "ui/widgets/model_chooser.h"

namespace li4::ui {

namespace {

using namespace std::chrono_literals;

/// So that the answer can say which field a passage came from.
Example withNamedPassages(Example example) {
    for (std::size_t index = 0; index < example.passages.size(); ++index) {
        if (std::string& source = example.passages[index].source; source.empty()) {
            source = passageName(index).toStdString();
        }
    }
    return example;
}

}  // namespace

CheckPage::CheckPage(AppContext& context)
    : Page("Check", "Judge a claim by its evidence"),
      context_(context),
      model_(new ModelChooser(context, "check/model")),
      form_(new ExampleForm(loadDraft(context.settings()))),
      answer_(new AnswerCard),
      gates_(new GateView(context)),
      check_(context.jobs()),
      starter_(context.jobs()),
      warmUp_(context.jobs()) {
    layOut();
    draftTimer_.setSingleShot(true);
    draftTimer_.setInterval(500ms);
    draftTimer_.callOnTimeout(this, [this] { saveDraft(context_.settings(), form_->example()); });
    connect(form_, &ExampleForm::edited, this, [this] {
        draftTimer_.start();
        answer_->setOutdated(checked_ && checked_ != form_->example());
    });
    connect(form_, &ExampleForm::checkAsked, this, &CheckPage::check);
    connect(form_, &ExampleForm::cleared, this, [this] { showNoResult(); });
    connect(answer_, &AnswerCard::examplePicked, this, &CheckPage::open);
    connect(answer_, &AnswerCard::cancelAsked, this, [this] { (needsStarter() ? starter_ : check_).cancel(); });
    connect(model_, &ModelChooser::modelChanged, this, &CheckPage::changeModel);
    connect(&context, &AppContext::openInCheck, this, &CheckPage::open);
    connect(&context, &AppContext::useModelInCheck, model_, &ModelChooser::choose);
    warmUp();
}

CheckPage::~CheckPage() {
    if (draftTimer_.isActive()) {
        saveDraft(context_.settings(), form_->example());
    }
}

void CheckPage::layOut() {
    header()->addWidget(fieldLabel("Model", model_));
    header()->addWidget(model_);

    auto* columns = new QSplitter;
    columns->addWidget(form_);
    columns->addWidget(answer_);
    columns->setSizes({1000, 1000});
    context_.remember("check/columns", columns);

    auto* machinery = new Card;
    machinery->body()->addWidget(gates_);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(columns);
    rows->addWidget(machinery);
    rows->setSizes({5400, 4600});
    context_.remember("check/rows", rows);
    body()->addWidget(rows, 1);
    setFocusProxy(form_);
}

void CheckPage::open(const Example& example) {
    form_->replace(example);
    check();
}

bool CheckPage::needsStarter() const {
    return model_->reference() == starterModelName && !context_.models().has(starterModelName);
}

void CheckPage::check() {
    const Example example = form_->example();
    try {
        requireClaim(example);
    } catch (const UsageError& error) {
        showNoResult();
        form_->rejectClaim(error.what());
        return;
    }
    if (needsStarter()) {
        makeStarter();
        return;
    }
    answer_->setOutdated(false);
    const auto work = [&models = context_.models(), name = model_->reference(), example](const Task& task) {
        return li4::check(*models.open(name, task), withNamedPassages(example), task);
    };
    // A quick check replaces the last verdict without a progress bar flashing in between.
    const auto showProgress = [this, patience = QDeadlineTimer(600ms)](const JobStatus& status) {
        if (patience.hasExpired()) {
            answer_->showWaiting("Checking the claim", {}, status);
            gates_->clear();
        }
    };
    check_.start(Lane::Interactive, "Checking the claim", work,
                 {.done = [this, example](CheckResult result) { showResult(example, std::move(result)); },
                  .failed = [this](const QString& message) { showNoResult(message); },
                  .cancelled = [this] { showNoResult(); },
                  .progress = showProgress});
}

/// A job of its own, so that checking again does not start it afresh.
void CheckPage::makeStarter() {
    if (starter_.pending()) {
        return;
    }
    showNoResult();
    // It is training, and leaves the other lanes free for minutes; but a check never queues behind a run.
    const bool training = std::ranges::count(context_.jobs().queue().list(), Lane::Training, &JobStatus::lane) > 0;
    const QString title = "Preparing the starter model";
    const auto done = [this] {
        emit context_.modelsChanged();
        if (model_->reference() == starterModelName) {
            check();
        }
    };
    const auto stop = [this](const QString& error = {}) {
        if (needsStarter()) {
            showNoResult(error);
        }
    };
    const auto showProgress = [this, title](const JobStatus& status) {
        if (needsStarter()) {
            answer_->showWaiting(title,
                                 "This happens once. A language model is downloaded, and the gates are fitted to the "
                                 "built-in examples, which takes a few minutes. Your claim is checked afterwards.",
                                 status);
        }
    };
    starter_.start(training ? Lane::Interactive : Lane::Training, title,
                   [&models = context_.models()](const Task& task) { models.open(starterModelName, task); },
                   {.done = done, .failed = stop, .cancelled = stop, .progress = showProgress});
    showProgress({});
}

void CheckPage::changeModel() {
    const bool again = checked_ || check_.pending();
    showNoResult();
    if (again) {
        check();
    } else {
        warmUp();
    }
}

/// Only what is on disk: a download waits until the user asks for a check. So does the report of a failure.
void CheckPage::warmUp() {
    const auto load = [&models = context_.models(), name = model_->reference()](const Task& task) {
        if (describeModel(models, name).installed) {
            models.open(name, task);
        }
    };
    if (context_.models().has(model_->reference())) {
        warmUp_.start(Lane::Interactive, "Loading the model", load, {});
    }
}

void CheckPage::showResult(const Example& example, CheckResult result) {
    checked_ = example;
    answer_->showResult(result);
    answer_->setOutdated(example != form_->example());
    gates_->setGates(std::move(result.gates));
}

void CheckPage::showNoResult(const QString& error) {
    check_.drop();
    checked_.reset();
    answer_->showExamples(error);
    gates_->clear();
}

}  // namespace li4::ui
