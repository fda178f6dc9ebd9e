#include <QLineEdit>
#include <QMenu>
#include <QTextDocument>
#include <QThread>
#include <QToolButton>

#include "tests/ui/support/test_window.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

using namespace li4;
using namespace li4::ui;

namespace {

/// Takes the files with one suffix, and keeps a draft.
class NotePage : public Page {
public:
    NotePage(AppContext& context, const QString& suffix) : Page(suffix, {}), suffix_(suffix) {
        body()->addWidget(fieldLabel("Note " + suffix, note_));
        body()->addWidget(note_);
        context.remember("note/" + suffix, note_);
    }

    [[nodiscard]] bool takesFile(const QString& path) const override { return path.endsWith(suffix_); }
    void openFile(const QString& path) override { note_->setText(path); }

private:
    QString suffix_;
    QLineEdit* note_ = new QLineEdit;
};

std::vector<PageEntry> notePages(AppContext& context) {
    return {{PageId::Check, "Check", "check", new NotePage(context, "txt")},
            {PageId::Data, "Data", "data", new NotePage(context, "csv")}};
}

void reportUntilCancelled(const Task& task) {
    while (true) {
        task.report({"Reading", 3, 12});
        QThread::msleep(1);
    }
}

}  // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void theCardsStartLevelOnEveryPage() {
        const test::TestWindow app;
        QSet<int> tops;
        for (const PageId page : {PageId::Check, PageId::Data, PageId::Train, PageId::Models}) {
            emit app.context().showPage(page);
            app.finishJobs();
            QTest::qWait(1);
            tops << app.window().currentPage()->layout()->itemAt(0)->geometry().bottom();
        }
        QCOMPARE(tops.size(), 1);
    }

    void pagesAreReachedByKeyAndSignalAndSurviveARestart() {
        test::TestWindow app(notePages);
        QTest::keyClick(&app.window(), Qt::Key_2, Qt::ControlModifier);
        QVERIFY(app.find("Note csv")->isVisible());
        QTest::keyClicks(app.find("Note csv"), "@a, \"b\"");
        app.restart();
        QVERIFY(app.find<QToolButton>("Go to Data")->isChecked());
        QCOMPARE(app.find<QLineEdit>("Note csv")->text(), "@a, \"b\"");
        emit app.context().openInCheck({});
        QVERIFY(app.find("Note txt")->isVisible());
        QVERIFY(app.find<QToolButton>("Go to Check")->isChecked());
    }

    void aDroppedFileGoesToThePageThatTakesIt() {
        const test::TestWindow app(notePages);
        auto* field = app.find<QLineEdit>("Note txt");
        QVERIFY(!app.drop("/data/photo.png", field));
        QVERIFY(app.drop("/data/主張.csv", field));
        QVERIFY(app.find("Note csv")->isVisible());
        QCOMPARE(app.find<QLineEdit>("Note csv")->text(), "/data/主張.csv");
        QCOMPARE(field->text(), "");
    }

    void theThemeFollowsTheSystemUntilOneIsChosen() {
        test::TestWindow app(notePages);
        const auto looksDark = [&] { return app.window().grab().toImage().pixelColor(700, 5).lightness() < 128; };
        QVERIFY(!looksDark());
        Theme::instance().setSystemDark(true);
        QVERIFY(looksDark());
        Theme::instance().setSystemDark(false);
        app.find<QToolButton>("Light or dark")->menu()->actions().last()->trigger();
        Theme::instance().choose(Theme::Choice::System);
        app.restart();
        QVERIFY(looksDark());
    }

    void theStatusBarShowsAndCancelsAJob() {
        const test::TestWindow app(notePages);
        bool cancelled = false;
        app.context().jobs().run(this, Lane::Files, "Import <b>x</b>", reportUntilCancelled,
                                 {.cancelled = [&] { cancelled = true; }});
        QTRY_COMPARE(app.find<QLabel>("Running job")->text(), "Import <b>x</b> · Reading: 3 of 12");
        app.click("Cancel the running job");
        app.finishJobs();
        QVERIFY(cancelled);
        QVERIFY(!app.find("Cancel the running job")->isVisible());
    }

    void valuesAndErrorsArriveInOrderOnTheGuiThread() {
        JobRunner runner;
        QStringList seen;
        const auto note = [&](const QString& text) {
            seen << (QThread::currentThread() == thread() ? text : "elsewhere");
        };
        const auto work = [note](const Task&, const Post& post) {
            post([note] { note("step"); });
            return QString("value");
        };
        runner.run(this, Lane::Files, {}, work, {.done = note});
        runner.run(this, Lane::Files, {}, [](const Task&) { throw Error("error"); }, {.failed = note});
        QTRY_COMPARE(seen, QStringList({"step", "value", "error"}));
    }

    void staleResultsAndResultsWithoutAReceiverAreDropped() {
        JobRunner runner;
        QList<int> seen;
        const Handlers<int> keep{.done = [&](int value) { seen << value; }};
        LatestCall call(runner);
        call.start(Lane::Interactive, {}, [](const Task&) { return 1; }, keep);
        while (!runner.queue().list().empty()) {  // Its result now waits in the event queue.
            QThread::msleep(1);
        }
        call.start(Lane::Interactive, {}, [](const Task&) { return 2; }, keep);
        {
            QObject gone;
            runner.run(&gone, Lane::Files, {}, [](const Task&) { return 3; }, keep);
            runner.run(&gone, Lane::Files, {}, reportUntilCancelled, {.cancelled = [&] { seen << 4; }});
        }
        QTRY_VERIFY(runner.idle() && runner.queue().list().empty());
        QCOMPARE(seen, QList{2});
    }

    void aToolTipShowsMarkupAsTyped() {
        QTextDocument shown;
        shown.setHtml(plainToolTip("<b>x</b> &amp; %1\n口罩"));
        QCOMPARE(shown.toPlainText(), "<b>x</b> &amp; %1\n口罩");
    }
};

LI4_UI_TEST(ShellTest);

#include "shell_test.moc"
