#include "ui/train/train_page.h"

#include <QFileInfo>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

#include <algorithm>

#include "core/train/import_runs.h"
#include "ui/train/comparison_views.h"
#include "ui/train/curve_view.h"
#include "ui/train/formats.h"
#include "ui/train/launch_card.h"
#include "ui/train/queue_card.h"
#include "ui/train/runs_card.h"
#include "ui/widgets/file_choosers.h"

namespace li4::ui {

namespace {

constexpr int learningTab = 0;
constexpr int kTab = 3;

}  // namespace

TrainPage::TrainPage(AppContext& context)
    : Page("Train", "Teach a model your data, and compare the runs"),
      context_(context),
      watcher_(context.workspace()),
      queue_(context),
      message_(new InlineMessage),
      launch_(new LaunchCard(context, queue_)),
      runs_(new RunsCard(context, queue_, message_)),
      tabs_(new QTabWidget),
      stack_(new QStackedWidget) {
    layOut();
    connect(&watcher_, &RunWatcher::changed, this, &TrainPage::showRuns);
    connect(runs_, &RunsCard::choiceChanged, this, &TrainPage::showResults);
    connect(runs_, &RunsCard::deleted, &watcher_, &RunWatcher::readNow);
    connect(&queue_, &TrainingQueue::ended, &watcher_, &RunWatcher::readNow);
    connect(&queue_, &TrainingQueue::failed, message_, &InlineMessage::showError);
    connect(&queue_, &TrainingQueue::added, this, [this](const Training& training) {
        message_->clear();
        runs_->follow();
        tabs_->setCurrentIndex(training.plan.sweep ? kTab : learningTab);
        watcher_.readNow();
    });
    connect(tabs_, &QTabWidget::currentChanged, this, [this](int tab) {
        context_.settings().setValue("train/tab", tab);
        showResults();
    });
}

void TrainPage::layOut() {
    auto* empty = new EmptyState(
        "train", "No runs yet",
        "A run teaches a model your labelled claims, and leaves it ready for Check.\n"
        "Sweep k compares more and fewer rounds of gating.\nThe form works as it is, on the sample data.");
    connect(empty->offer("Start the first run"), &QPushButton::clicked, this,
            [this] { launch_->start(LaunchCard::Runs::One); });
    auto* emptyCard = new Card;
    emptyCard->body()->addWidget(empty);
    stack_->addWidget(emptyCard);
    stack_->addWidget(makeResults());

    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(message_);
    column->addWidget(stack_, 1);
    auto* columns = new QSplitter;
    columns->addWidget(launch_);
    columns->addWidget(right);
    columns->setStretchFactor(1, 1);
    columns->setSizes({310, 900});
    context_.remember("train/columns", columns);
    body()->addWidget(columns, 1);
    setFocusProxy(launch_);

    QPushButton* import = pushButton("Import runs…");
    import->setToolTip("Bring in the runs and models of a workspace folder that was trained in elsewhere");
    connect(import, &QPushButton::clicked, this, &TrainPage::askAndImport);
    header()->addWidget(import);
}

QWidget* TrainPage::makeResults() {
    tabs_->setAccessibleName("Results");
    tabs_->addTab(new CurveView(CurveView::Topic::Learning), "Learning");
    tabs_->addTab(new CurveView(CurveView::Topic::Gates), "Gate health");
    tabs_->addTab(new CurveView(CurveView::Topic::Speed), "Rate and speed");
    tabs_->addTab(new KView, "Accuracy against k");
    tabs_->addTab(new AblationView, "Ablations");
    tabs_->addTab(new MeansView, "Means over seeds");
    tabs_->setCurrentIndex(context_.settings().value("train/tab").toInt());
    auto* card = new Card;
    card->body()->setContentsMargins(16, 4, 12, 8);
    card->body()->addWidget(tabs_);
    // The queue takes its room from the table, so that the plots stay where they are.
    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(new QueueCard(context_, queue_, watcher_));
    column->addWidget(runs_, 1);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(upper);
    rows->addWidget(card);
    rows->setSizes({4600, 5400});
    context_.remember("train/rows", rows);
    return rows;
}

void TrainPage::showEvent(QShowEvent* /*event*/) {
    watcher_.setWatching(true);
}

void TrainPage::hideEvent(QHideEvent* /*event*/) {
    watcher_.setWatching(false);
}

void TrainPage::showRuns() {
    const RunReport& report = watcher_.report();
    if (!report.error.empty()) {
        message_->showError(QString::fromStdString(report.error));
    }
    stack_->setCurrentIndex(report.trainings->empty() ? 0 : 1);
    runs_->setTrainings(report.trainings);
    std::ptrdiff_t ended = 0;
    for (const Training& training : *report.trainings) {
        ended += std::ranges::count_if(training.runs, &Run::ended);
    }
    // Another process may have left a model too.
    if (std::exchange(endedRuns_, ended) < ended) {
        emit context_.modelsChanged();
    }
}

void TrainPage::showResults() {
    const RunChoice choice{runs_->selected(), runs_->ticked()};
    auto* view = static_cast<ResultView*>(tabs_->currentWidget());
    watcher_.want(view->wants(choice));
    view->present(watcher_.report(), choice);
}

bool TrainPage::takesFile(const QString& path) const {
    return QFileInfo(path + "/" + context_.workspace().runsFolder().filename().c_str()).isDir();
}

void TrainPage::askAndImport() {
    chooseFolder(this, "Import the runs of a workspace folder", {}, [this](const QString& path) { openFile(path); });
}

void TrainPage::openFile(const QString& path) {
    const auto report = [this](const ImportedRuns& imported) {
        for (const Training& training : imported.trainings) {
            importedRuns_ += training.runs.size();
        }
        importNotes_ << listOf(imported.warnings);
        showImport();
    };
    const auto fail = [this](const QString& error) {
        importNotes_.prepend(error);
        showImport();
    };
    // Folders that are dropped together get one report.
    if (!context_.jobs().pending(import_)) {
        importedRuns_ = 0;
        importNotes_.clear();
    }
    import_ = context_.jobs().run(
        this, Lane::Files, "Importing runs",
        [&models = context_.models(), path](const Task& task) { return importRuns(models, path.toStdString(), task); },
        {.done = report, .failed = fail});
}

void TrainPage::showImport() {
    const QString text = QString("Runs imported: %1. ").arg(importedRuns_) + firstOf(importNotes_);
    importNotes_.isEmpty() ? message_->showInfo(text) : message_->showWarning(text);
    message_->setToolTip(plainToolTip(importNotes_.join('\n')));
    watcher_.readNow();
}

}  // namespace li4::ui
