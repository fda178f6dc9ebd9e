#include "core/verify/check.h"

#include <QApplication>
#include <QPlainTextEdit>

#include "base/files.h"
#include "core/library/manifest.h"
#include "tests/support/models.h"
#include "tests/support/server/local_server.h"
#include "tests/ui/support/test_window.h"
#include "ui/plots/plot_widget.h"
#include "ui/widgets/model_chooser.h"

using namespace li4;
using namespace li4::ui;

namespace {

const Example masks{.claim = "Masks <b>work</b>. マスク 😷",
                    .passages = {{"Masks cut infection by half.", "trial.pdf"}, {"@Rooms, \"aired\"\nor not."}},
                    .question = "Do masks work?"};

/// A window whose workspace has a model without gates, which is chosen.
struct CheckWindow : test::TestWindow {
    test::TinyHub hub{files().path() / "hub"};

    CheckWindow() {
        std::filesystem::copy(test::tinyModel(), context().models().folderOf("plain"));
        emit context().useModelInCheck("plain");
    }
    // Jobs read the environment, which the hub is about to change.
    ~CheckWindow() { context().jobs().queue().shutDown(); }

    [[nodiscard]] QPlainTextEdit* field(const QString& name) const {
        QTest::qWait(1);  // New fields appear, and old ones go, in the event loop.
        return find<QPlainTextEdit>(name);
    }
    [[nodiscard]] std::string text(const QString& name) const { return field(name)->toPlainText().toStdString(); }
    [[nodiscard]] bool shows(const QString& text) const {
        QTest::qWait(1);
        return visibleText().contains(text);
    }

    void open(const Example& example) const {
        emit context().openInCheck(example);
        finishJobs();
    }

    void press(Qt::Key key) const {
        QTest::keyClick(QApplication::focusWidget(), key, Qt::ControlModifier);
        finishJobs();
    }
};

}  // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstCheckMakesTheStarterAndShowsItsVerdictAndGates() {
        const CheckWindow app;
        emit app.context().useModelInCheck("starter");
        {
            // As if another process were making it, so that there is time to cancel.
            const FileLock lock(app.context().workspace().modelsFolder() / ".starter.lock");
            QVERIFY(lock.tryLock());
            emit app.context().openInCheck(masks);
            QVERIFY(app.shows("This happens once"));
            app.click("Cancel");
            app.finishJobs();
        }
        QVERIFY(!app.context().models().has("starter"));
        QVERIFY(app.shows("Or try an example"));

        app.press(Qt::Key_Return);
        const CheckResult expected = check(*app.context().models().open("starter", {}), masks, {});
        const QString figure = app.find<QLabel>("Refuted probability")->text().remove('<').remove('>').chopped(1);
        QVERIFY(std::abs(figure.toFloat() - 100 * expected.probabilities.at(1)) <= 1);
        QVERIFY(app.shows("trial.pdf") && app.shows("Passage 2"));
        for (const std::string name : {"mu_c", "output"}) {
            app.click("Gate " + QString::fromStdString(name));
            std::vector<std::vector<float>> rows;
            for (const GateValues& gate : expected.gates) {
                if (gate.gate == name) {
                    rows.push_back(gate.values);
                }
            }
            QVERIFY(rows.size() > 2);
            QVERIFY(app.find<PlotWidget>("Every call, by channel")->plot().heatMap->rows == rows);
        }
        const QSize least = app.window().minimumSizeHint();
        QVERIFY(least.width() <= 1366 && least.height() <= 700);

        emit app.context().useModelInCheck("plain");
        app.finishJobs();
        QVERIFY(app.shows("This model has no gates"));
    }

    void anExampleIsCheckedByOneClickAndAnEditOutdatesItsVerdict() {
        const CheckWindow app;
        app.click("Example: Rents in the city fell last year.");
        app.finishJobs();
        QVERIFY(app.shows("According to the tenants' union"));
        QVERIFY(!app.shows("The text has changed"));
        QTest::keyClicks(app.field("Passage 2"), "New: ");
        QVERIFY(app.shows("The text has changed"));
        app.press(Qt::Key_Return);
        QVERIFY(app.shows("New: According") && !app.shows("The text has changed"));
    }

    void emptyEvidenceIsCheckedAndAnEmptyClaimIsRefusedBesideItsField() {
        const CheckWindow app;
        app.open({.claim = masks.claim});
        QVERIFY(app.shows("There is no evidence to judge"));
        app.open({.claim = " \u200b\n", .passages = masks.passages});
        QVERIFY(app.shows("The claim is empty") && !app.shows("There is no evidence"));
        QCOMPARE(app.text("Passage 1"), masks.passages.front().text);
        QTest::keyClicks(QApplication::focusWidget(), "a");
        QVERIFY(!app.shows("The claim is empty"));
    }

    void aBrokenModelIsReportedAndTheTextIsKept() {
        const CheckWindow app;
        app.files().write(app.context().models().folderOf("broken") / "config.json", "{");
        app.open(masks);
        emit app.context().useModelInCheck("broken");
        app.finishJobs();
        QVERIFY(app.shows("broken") && !app.find("Verdict")->isVisible());
        QCOMPARE(app.text("Claim"), masks.claim);
    }

    void anEncoderThatLeftTheCacheIsNotFetchedUntilACheckNeedsIt() {
        const test::LocalServer hub;
        qputenv("HF_ENDPOINT", hub.url().c_str());
        const auto forget = qScopeGuard([] { qunsetenv("HF_ENDPOINT"); });
        CheckWindow app;
        app.finishJobs();
        qunsetenv("HF_HUB_OFFLINE");
        const std::filesystem::path folder = app.context().models().folderOf("headOnly");
        app.files().write(folder / headWeightsName, "");
        writeManifest(folder, {.maxTokens = 64, .sharedEncoder = HubModel{"some/encoder", std::string(40, 'a')}});
        emit app.context().useModelInCheck("headOnly");
        app.find<QComboBox>("Encoder")->setEditText("headOnly");
        emit app.context().showPage(PageId::Train);
        app.restart();
        app.finishJobs();
        QVERIFY(app.shows("Unknown until the encoder is fetched"));
        QVERIFY(hub.requests().empty());
        app.open(masks);
        QVERIFY(!hub.requests().empty());
    }

    void removingAndClearingCanBeUndone() {
        const CheckWindow app;
        app.open(masks);
        app.click("Remove passage 1");
        QCOMPARE(app.text("Passage 1"), masks.passages.back().text);
        app.click("Clear");
        QVERIFY(app.text("Claim").empty() && app.shows("Or try an example"));
        app.press(Qt::Key_Z);
        QCOMPARE(app.text("Claim"), masks.claim);
        QTest::keyClicks(app.field("Question"), "So: ");
        app.click("Undo");
        QCOMPARE(app.text("Passage 1"), masks.passages.front().text);
        app.click("Redo");
        QCOMPARE(app.text("Question"), "So: " + masks.question);
    }

    void tabVisitsTheFieldsInTheirOrder() {
        const CheckWindow app;
        app.open(masks);
        app.click("Add a passage");
        QTest::qWait(1);
        QCOMPARE(QApplication::focusWidget(), app.field("Passage 3"));
        app.field("Claim")->setFocus();
        for (const char* name : {"Question", "Passage 1", "Remove passage 1", "Passage 2", "Remove passage 2",
                                 "Passage 3", "Remove passage 3", "Add a passage"}) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget()->accessibleName(), name);
        }
    }

    void theDraftAndTheModelSurviveARestart() {
        CheckWindow app;
        app.open(masks);
        app.restart();
        QCOMPARE(app.text("Claim"), masks.claim);
        QCOMPARE(app.text("Question"), masks.question);
        QCOMPARE(app.text("Passage 2"), masks.passages.back().text);
        QVERIFY(app.shows("trial.pdf"));
        QCOMPARE(app.find<ModelChooser>("Model")->currentText(), "plain");
    }
};

LI4_UI_TEST(CheckTest);

#include "check_test.moc"
