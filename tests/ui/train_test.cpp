#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextEdit>

#include "core/train/presets.h"
#include "core/verify/check.h"
#include "tests/ui/support/train_window.h"
#include "ui/widgets/model_chooser.h"

using namespace li4;
using namespace li4::ui;
using test::TrainWindow;

namespace {

constexpr int patience = 60'000;

const Example masks{.claim = "Masks work.", .passages = {{"Masks cut infection by half."}}};

std::size_t lossPoints(const TrainWindow& app) {
    const std::vector<Series>& series = app.plot("Training loss").series;
    return series.empty() ? 0 : series.front().points.size();
}

/// Waits for the Check page to show what the model itself says.
void expectCheckedBy(const TrainWindow& app, const std::string& model) {
    QCOMPARE(app.find<ModelChooser>("Model")->reference(), model);
    emit app.context().openInCheck(masks);
    QTRY_VERIFY_WITH_TIMEOUT(app.shows("Masks cut infection"), patience);
    const CheckResult expected = check(*app.context().models().open(model, {}), masks, {});
    const float shown = app.find<QLabel>("Refuted probability")->text().remove('<').remove('>').chopped(1).toFloat();
    QVERIFY(std::abs(shown - 100 * expected.probabilities.at(1)) <= 1);
}

}  // namespace

class TrainTest : public QObject {
    Q_OBJECT

private slots:
    void loadTrainSweepAndCheck() {
        TrainWindow app;
        QVERIFY(app.drop(app.writeClaims("healthver.csv")));
        app.finishJobs();
        app.click("Import");
        app.finishJobs();
        emit app.context().showPage(PageId::Train);
        app.choose("Training data", "healthver");
        QCOMPARE(app.find<QComboBox>("Test data")->currentText(), "healthver:test");
        app.type("Epochs", "2");
        app.book("<b>one</b>");
        QTRY_COMPARE_WITH_TIMEOUT(app.cell("<b>one</b>", "State"), "Finished", patience);
        const Run one = app.store().get("<b>one</b>").runs.at(0);
        QCOMPARE(app.cell("<b>one</b>", "Test"), QString::asprintf("%.1f%%", 100 * one.test->accuracy));
        QTRY_COMPARE(lossPoints(app), app.store().curve(one).size());
        QTRY_COMPARE(app.plot("Dev accuracy").series.at(0).points.size(), 2U);

        app.click("With the ablations");
        app.book("sweep", "Sweep k");
        app.finishJobs();
        std::map<int, std::vector<double>> byK;
        for (const Run& run : app.store().get("sweep").runs) {
            if (run.variant.head.kind == HeadKind::Li4 && run.variant.head.flem) {
                byK[run.variant.head.k].push_back(100 * run.test->accuracy);
            }
        }
        QTRY_COMPARE(app.cell("sweep-plain-seed3", "State"), "Finished");
        const std::vector<Series>& lines = app.plot("Accuracy against k").series;
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(lines.back().name, "Published: HealthVer test");
        QCOMPARE(lines.front().points.size(), 5U);
        for (int k = 0; const PlotPoint& point : lines.front().points) {
            const std::vector<double>& seeds = byK.at(k);
            const double mean = (seeds.at(0) + seeds.at(1) + seeds.at(2)) / 3;
            const double deviation = std::hypot(seeds[0] - mean, seeds[1] - mean, seeds[2] - mean) / std::sqrt(2);
            QCOMPARE(point.x, k++);
            QVERIFY(std::abs(point.y - mean) < 1e-6 && std::abs(point.error - deviation) < 1e-6);
        }
        QVERIFY(app.find<QTextEdit>("Findings")->toPlainText().contains("spread between seeds"));
        app.showTab("Ablations");
        QCOMPARE(app.cell("LI4 without IIRF", "Published", "Ablations"), "83.6%");
        QCOMPARE(app.cell("Plain head", "Seeds", "Ablations"), "3");
        QVERIFY(app.find<QTextEdit>("Differences from the paper")
                    ->toPlainText()
                    .contains("Training rows: 36 here, 10590 in the paper"));
        const QSize least = app.window().minimumSizeHint();
        QVERIFY(least.width() <= 1366 && least.height() <= 700);

        app.reopen();
        app.select("sweep-k2-seed1");
        app.click("Use in Check");
        expectCheckedBy(app, "sweep");
    }

    void theFormWorksAsItIsAndSuggestsFreeNames() {
        const TrainWindow app;
        QTRY_VERIFY(app.shows("One run\nAbout") && app.shows("Sweep of 15 runs\nAbout"));
        QVERIFY(app.shows("\u00a0MB of disk"));
        QVERIFY(app.find("Training data")->hasFocus());
        app.click("Start the first run");
        app.finishJobs();
        QTRY_COMPARE(app.cell("sample-quick", "State"), "Finished");
        QCOMPARE(app.cell("sample-quick", "Scored on"), "sample:dev");
        QVERIFY(app.store().get("sample-quick").plan.recipe == presetPlan("quick", {}).recipe);
        QTRY_COMPARE(app.find<QLineEdit>("Name")->placeholderText(), "sample-quick-2");
        app.type("Name", "sample-quick");
        app.click("Start");
        QTRY_VERIFY(app.shows("\"sample-quick\" already"));
        QCOMPARE(app.find<QLineEdit>("Name")->text(), "sample-quick");
    }

    void aRunIsPausedInterruptedResumedAndCancelledWhileChecksAreAnswered() {
        TrainWindow app;
        std::filesystem::copy(test::tinyModel(), app.context().models().folderOf("plain"));
        app.useSmallData();
        app.choose("Preset", "Balanced");
        app.type("Epochs", "10000");
        app.type("Patience", "0");
        app.book("long");
        QTRY_VERIFY_WITH_TIMEOUT(lossPoints(app) > 0 && app.shows("rows/s"), patience);
        emit app.context().useModelInCheck("plain");
        expectCheckedBy(app, "plain");
        emit app.context().showPage(PageId::Train);

        const auto steps = [&] { return app.context().jobs().queue().list().at(0).progress.done; };
        const auto moves = [&] {
            const std::int64_t before = steps();
            return QTest::qWaitFor([&] { return steps() != before; }, 400);
        };
        app.click("Pause");
        QTRY_VERIFY(app.shows("Paused") && !moves());
        QTRY_COMPARE(app.cell("long", "State"), "Paused");
        app.click("Continue");
        QTRY_COMPARE(app.cell("long", "State"), "Running");
        QTRY_VERIFY(moves());

        app.reopen();
        QTRY_COMPARE(app.cell("long", "State"), "Interrupted");
        const Run run = app.store().get("long").runs.at(0);
        const std::vector<CurvePoint> saved = app.store().curve(run);
        app.click("Resume");
        QTRY_VERIFY_WITH_TIMEOUT(lossPoints(app) > saved.size(), patience);
        // A run that began again would have been timed again.
        QCOMPARE(app.store().curve(run).front().rowsPerSecond, saved.front().rowsPerSecond);
        QVERIFY(!app.find("Delete…")->isEnabled());
        app.click("Cancel long");
        app.finishJobs();
        QTRY_COMPARE(app.cell("long", "State"), "Cancelled");
        QTRY_VERIFY(!app.find("Queue")->isVisible());
    }

    void waitingRunsAreReorderedCancelledAndResumed() {
        const TrainWindow app;
        app.useSmallData();
        const JobId held = app.holdLane();
        for (const char* name : {"a", "b", "c"}) {
            app.book(name);
        }
        QTRY_COMPARE(app.cell("c", "State"), "Queued");
        app.click("Cancel b");
        QTRY_COMPARE(app.cell("b", "State"), "Cancelled");
        app.click("Run c earlier");
        app.context().jobs().queue().cancel(held);
        app.finishJobs();
        const auto written = [&](const char* name) { return last_write_time(app.context().models().folderOf(name)); };
        QVERIFY(written("c") < written("a"));
        QVERIFY(!app.context().models().has("b"));
        app.select("b");
        app.click("Resume");
        QTRY_COMPARE_WITH_TIMEOUT(app.cell("b", "State"), "Finished", patience);
    }

    void numbersAreReadWithoutTheLocaleAndSurviveARestart() {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        TrainWindow app;
        app.useSmallData();
        app.type("Head's rate", "0,001");
        QTRY_VERIFY(app.shows("Head's rate must be a number"));
        app.type("Head's rate", "2.5e-5");
        app.type("Epochs", "0");
        QTRY_VERIFY(app.shows("The number of epochs must be"));
        app.type("Epochs", "1");
        app.choose("Head", "LI4 without FLEM");
        QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(app.find<QComboBox>("Head"), &wheel);
        app.reopen();
        QCOMPARE(app.find<QPushButton>("More")->text(), "More (3 changed)");
        app.book("typed");
        const Plan plan = app.store().get("typed").plan;
        QCOMPARE(plan.recipe.headRate, 2.5e-5);
        QVERIFY(!plan.head.flem && plan.train.ends_with("claims.csv"));
        app.choose("Preset", "Quick");
        QCOMPARE(app.find<QPushButton>("More")->text(), "More");
    }

    void dataWithOneLabelIsRefusedBesideTheForm() {
        const TrainWindow app;
        app.choose("Training data", "A file…");
        app.pickFile(app.files().write("one.csv", "claim,evidence,label\na,b,Supports\nc,d,Supports\n"));
        app.click("Start");
        app.finishJobs();
        QVERIFY(app.shows("at least two different labels") && app.shows("No runs yet"));
    }
};

LI4_UI_TEST(TrainTest);

#include "train_test.moc"
