#include "ui/models/models_page.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QThread>

#include "base/files.h"
#include "core/library/model_transfer.h"
#include "tests/support/models.h"
#include "tests/ui/support/test_window.h"

using namespace li4;
using namespace li4::ui;
namespace fs = std::filesystem;

namespace {

/// The window on its Models page, with tiny models in the Hugging Face cache.
struct App : test::TestWindow {
    App() {
        for (const char* list : {"In this workspace", "Public models"}) {
            new QAbstractItemModelTester(find<QTableView>(list)->model(), &window());
        }
        emit context().showPage(PageId::Models);
    }

    void add(const std::string& name) const {
        importModel(context().models(), {test::tinyModel(), name}, {});
        emit context().modelsChanged();
    }

    void choose(const QString& list, const std::string& name) const {
        auto* view = find<QTableView>(list);
        view->selectRow(static_cast<ModelTable*>(view->model())->rowOf(QString::fromStdString(name)));
    }

    /// Of the selected row.
    [[nodiscard]] QString cell(const QString& list, ModelTable::Column column) const {
        return find<QTableView>(list)->selectionModel()->selectedRows(column).value(0).data().toString();
    }

    void run(const QString& button) const {
        click(button);
        finishJobs();
    }

    [[nodiscard]] QString dialogMessage() const { return find<InlineMessage>("Dialog message")->text(); }

    test::TinyHub hub{files().path() / "hub"};
};

const QString own = "In this workspace";
const QString published = "Public models";

}  // namespace

class ModelsPageTest : public QObject {
    Q_OBJECT

private slots:
    void aPublicModelShowsItsFactsAndStaysChosen() {
        App app;
        QCOMPARE(app.cell(own, ModelTable::Status), "Not set up");
        app.choose(published, quickCheckpoint);
        app.restart();
        for (const char* fact : {"Apache-2.0", "English", "SNLI and MultiNLI", "91.6%", "Its authors"}) {
            QTRY_VERIFY2(app.visibleText().contains(fact), fact);
        }
        QVERIFY(app.cell(own, ModelTable::Name).isEmpty());
        QVERIFY(app.window().minimumSizeHint().width() <= 1366);
    }

    void aDownloadCanBeCancelledAndAFailureStaysBesideItsModel() {
        const App app;
        const auto occupy = [](const Task& task) {
            while (!task.cancelled()) {
                QThread::msleep(1);
            }
        };
        const JobId other = app.context().jobs().run(&app.window(), Lane::Files, "Other", occupy, {});
        app.choose(published, largeCheckpoint);
        app.click("Download");
        QCOMPARE(app.cell(published, ModelTable::Status), "Waiting");
        app.click("Cancel download");
        QTRY_COMPARE(app.cell(published, ModelTable::Status), "Not downloaded");
        app.context().jobs().queue().cancel(other);

        app.click("Download");
        app.choose(own, starterModelName);
        app.finishJobs();
        QVERIFY(!app.visibleText().contains("HF_HUB_OFFLINE"));
        app.choose(published, largeCheckpoint);
        QCOMPARE(app.cell(published, ModelTable::Status), "Failed");
        QVERIFY(app.visibleText().contains("HF_HUB_OFFLINE"));
    }

    void aDroppedCheckpointWithNumberedClassesAsksForItsLabels() {
        const App app;
        const fs::path folder = app.files().path() / "<b>mine";
        fs::copy(test::tinyModel("bert"), folder);
        QString config = QString::fromStdString(readFile(folder / "config.json"));
        writeFile(folder / "config.json",
                  config.replace("REFUTES", "LABEL_0").replace("SUPPORTS", "LABEL_1").toStdString());
        QVERIFY(app.drop(folder));
        app.run("Import");
        app.run("Import");
        QCOMPARE(app.dialogMessage(), "Choose a verdict for each output.");
        app.find<QComboBox>("LABEL_0 means")->setCurrentText("Refuted");
        app.find<QComboBox>("LABEL_1 means")->setCurrentText("Refuted");
        app.run("Import");
        QCOMPARE(app.dialogMessage(), "Each output needs a different label.");
        app.find<QComboBox>("LABEL_1 means")->setCurrentText("Supported");
        app.run("Import");
        QCOMPARE(app.cell(own, ModelTable::Name), "<b>mine");
        QVERIFY(readFile(app.context().models().folderOf("<b>mine") / "config.json").find(R"("0": "REFUTED")") !=
                std::string::npos);
        app.click("Use in Check");
        QVERIFY(app.find<QComboBox>("Model")->isVisible());
        QCOMPARE(app.find<QComboBox>("Model")->currentText(), "<b>mine");
    }

    void aModelIsMadeTheDefaultRenamedAndExported() {
        const App app;
        app.add("a");
        app.add("b");
        app.choose(own, "a");
        app.click("Set as default");
        app.click("Rename…");
        app.find<QLineEdit>("Name")->setText("b");
        app.click("Rename");
        QVERIFY(app.dialogMessage().contains("already"));
        QTest::keyClicks(app.find("Name"), "/../c");
        QTest::keyClick(app.find("Name"), Qt::Key_Return);
        QCOMPARE(app.cell(own, ModelTable::Name), "b/../c  ·  default");

        app.click("Export…");
        app.find<QLineEdit>("New folder")->setText(app.files().path().c_str());
        app.run("Export");
        QVERIFY(app.dialogMessage().contains("exists already"));
        app.find<QLineEdit>("New folder")->setText((app.files().path() / "out").c_str());
        app.run("Export");
        QVERIFY(fs::exists(app.files().path() / "out/README.md"));
        QVERIFY(app.visibleText().contains("Exported to"));
    }

    void theOtherPagesFollowARenamedModel() {
        App app;
        app.add("a");
        app.choose(own, "a");
        app.click("Use in Check");
        app.find<QComboBox>("Encoder")->setEditText("a");
        emit app.context().showPage(PageId::Models);
        app.click("Rename…");
        QWidget* focused = app.find<QDialog>("Rename a model")->focusWidget();
        QTest::keyClicks(focused, "b");
        QTest::keyClick(focused, Qt::Key_Return);
        app.restart();
        QCOMPARE(app.find<QComboBox>("Encoder")->currentText(), "b");
        emit app.context().showPage(PageId::Data);
        QTRY_COMPARE(app.find<QComboBox>("Model")->currentText(), "starter");
        emit app.context().showPage(PageId::Check);
        QCOMPARE(app.find<QComboBox>("Model")->currentText(), "b");
    }

    void deletingAsksFirstAndSaysWhoNeedsTheCache() {
        const App app;
        app.choose(published, quickCheckpoint);
        app.click("Make an LI4 model…");
        app.run("Make");
        const std::string made = "nli-deberta-v3-xsmall-li4";
        QCOMPARE(app.cell(own, ModelTable::Kind), "LI4, k = 3");
        QCOMPARE(app.cell(own, ModelTable::Status), "Installed");

        app.choose(published, quickCheckpoint);
        app.click("Delete…");
        QVERIFY(app.visibleText().contains("Other programs"));
        QVERIFY(app.visibleText().contains(QString::fromStdString('"' + made + '"')));
        QTest::keyClick(app.find<QDialog>("Delete from the shared cache"), Qt::Key_Return);
        app.finishJobs();
        QCOMPARE(app.cell(published, ModelTable::Status), "Installed");
        app.click("Delete…");
        app.run("Delete");
        QCOMPARE(app.cell(published, ModelTable::Status), "Not downloaded");

        app.choose(own, made);
        QCOMPARE(app.cell(own, ModelTable::Status), "Not downloaded");
        app.click("Delete…");
        QVERIFY(app.context().models().has(made));
        app.run("Delete");
        QVERIFY(!app.context().models().has(made));
        QCOMPARE(app.cell(own, ModelTable::Name), "starter  ·  default");
    }
};

LI4_UI_TEST(ModelsPageTest);
#include "models_page_test.moc"
