#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QSignalSpy>
#include <QSpinBox>

#include "core/data/load.h"
#include "tests/support/models.h"
#include "tests/ui/support/test_window.h"
#include "ui/data/catalogue_dialog.h"
#include "ui/data/import_dialog.h"
#include "ui/widgets/model_chooser.h"

namespace li4::test {

namespace {

using ui::RowsTable;

/// The window on its Data page.
struct DataWindow : TestWindow {
    RowsTable* table = find<RowsTable>("Rows");
    QAbstractItemModelTester tester{table->model()};

    DataWindow() { emit context().showPage(ui::PageId::Data); }

    void preview(const std::string& name, const std::string& content) const {
        QVERIFY(drop(files().write(name, content)));
        auto* model = find<RowsTable>("Preview")->model();
        new QAbstractItemModelTester(model, model);
        finishJobs();
    }

    void finishDialog(const QString& button) const {
        click(button);
        finishJobs();
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }

    void import(const std::string& content) const {
        preview("rows.csv", content);
        finishDialog("Import");
        QTRY_VERIFY(table->model()->rowCount() > 0);
    }

    void choose(const QString& name, const QString& item) const {
        auto* box = find<QComboBox>(name);
        QTRY_VERIFY(box->findText(item) >= 0);
        box->setCurrentIndex(box->findText(item));
        emit box->activated(box->currentIndex());
        emit box->textActivated(item);
        finishJobs();
    }

    void press(int row, Qt::Key key) const {
        table->setFocus();
        table->setCurrentIndex(table->model()->index(row, 0));
        QTest::keyClick(table, key);
    }

    /// A column's cells, with bars between them.
    [[nodiscard]] QString column(int section) const {
        QStringList cells;
        for (int row = 0; row < table->model()->rowCount(); ++row) {
            cells << table->model()->index(row, section).data().toString();
        }
        return cells.join('|');
    }
    [[nodiscard]] QString labels() const { return column(0); }
    [[nodiscard]] QString claims() const { return column(1); }
    [[nodiscard]] bool canImport() const { return find<QPushButton>("Import")->isEnabled(); }
};

const std::string threeRows = "claim,evidence,label\nTea,a,Supports\n<b>x</b>,b,Refutes\ntea,A,Neutral\n";

}  // namespace

class DataTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheSampleAndPagesToItsLastRow() {
        const DataWindow page;
        const std::vector<Example> sample = loadData(page.context().workspace(), "sample", {}).examples;
        QTRY_COMPARE(page.table->model()->rowCount(), std::ssize(sample));
        QCOMPARE(page.claims().section('|', -1).toStdString(), sample.back().claim);
        page.choose("Filter by split", "dev");
        QTRY_COMPARE(page.table->model()->rowCount(), std::ranges::count(sample, "dev", &Example::split));
    }

    void unknownHeadersAndLabelsAreAskedAbout() {
        const DataWindow page;
        page.preview("中文.csv", "声明,证据,标签\n口罩有效,研究,1\n,无,1\n");
        QVERIFY(!page.canImport());
        page.choose("Claim column", "声明");
        page.choose("Evidence column", "证据");
        page.choose("Label column", "标签");
        QVERIFY(!page.canImport());
        page.choose("Meaning of 1", "Refuted");
        QVERIFY(page.find<QPlainTextEdit>("Findings")->toPlainText().contains("line 3: the claim is empty"));
        QVERIFY(!page.canImport());
        page.click("Skip the rows that cannot be read");
        page.finishDialog("Import");
        QTRY_COMPARE(page.claims(), "口罩有效");
        QCOMPARE(page.labels(), "Refuted");
        QVERIFY(page.visibleText().contains("skipped 1 row"));
    }

    void aTakenNameIsAnErrorThatKeepsTheDialog() {
        const DataWindow page;
        page.preview("rows.csv", threeRows);
        page.find<QLineEdit>("Name")->setText("sample");
        page.click("Import");
        page.finishJobs();
        QVERIFY(page.visibleText().contains("already a data set"));
        QVERIFY(page.canImport());
    }

    void searchesSortsAndFindsConflicts() {
        const DataWindow page;
        page.import(threeRows);
        emit page.table->horizontalHeader()->sectionClicked(1);
        QTRY_COMPARE(page.claims(), "<b>x</b>|Tea|tea");
        page.find<QLineEdit>("Search the rows")->setText("<B>");
        QTRY_COMPARE(page.claims(), "<b>x</b>");
        QTRY_VERIFY(page.visibleText().contains("With conflicting labels: 2"));
        page.click("Show conflicts");
        QTRY_COMPARE(page.claims(), "Tea|tea");
        QCOMPARE(page.find<QLineEdit>("Search the rows")->text(), "");
    }

    void relabelsAndRemovesByKeyboardWithUndo() {
        const DataWindow page;
        page.import(threeRows);
        page.press(0, Qt::Key_R);
        QTRY_COMPARE(page.labels(), "Refuted (was Supported)|Refuted|Neutral");
        page.press(1, Qt::Key_Delete);
        QTRY_COMPARE(page.claims(), "Tea|tea");
        QCOMPARE(page.table->currentIndex().row(), 1);
        QTest::keySequence(page.table, QKeySequence::Undo);
        QTRY_COMPARE(page.claims(), "Tea|<b>x</b>|tea");
        page.click("Undo");
        QTRY_COMPARE(page.labels(), "Supported|Refuted|Neutral");
        page.click("Redo");
        QTRY_VERIFY(page.labels().startsWith("Refuted (was"));
    }

    void addsAndEditsRows() {
        const DataWindow page;
        page.import("claim,evidence\nTea,one\u2028two\n");
        page.click("Add a row");
        page.click("Save");
        page.finishJobs();
        QVERIFY(page.visibleText().contains("The claim is empty."));
        page.find<QPlainTextEdit>("Claim")->insertPlainText("New");
        page.finishDialog("Save");
        QTRY_COMPARE(page.claims(), "Tea|New");
        page.press(0, Qt::Key_F2);
        page.find<QPlainTextEdit>("Claim")->insertPlainText("Hot ");
        page.finishDialog("Save");
        QTRY_COMPARE(page.claims(), "Hot Tea|New");
        QCOMPARE(loadData(page.context().workspace(), "rows", {}).examples[0].evidence(), "one\u2028two");
    }

    void aRowOpensInCheckWithOneKey() {
        const DataWindow page;
        page.import(threeRows);
        const QSignalSpy opened(&page.context(), &ui::AppContext::openInCheck);
        const TinyHub hub(page.files().path() / "hub");
        page.press(1, Qt::Key_Return);
        QCOMPARE(opened.size(), 1);
        QCOMPARE(opened[0][0].value<Example>().claim, "<b>x</b>");
        page.context().jobs().queue().shutDown();  // Check would go on to make the starter model.
    }

    void splitsAndExportsTheRowsInTheTable() {
        const DataWindow page;
        page.import(threeRows);
        page.click("Split…");
        page.find<QSpinBox>("Test")->setValue(0);
        page.finishDialog("Make splits");
        QTRY_VERIFY(page.visibleText().contains("dev: 1 row, no overlap"));
        page.choose("Filter by split", "train");
        QTRY_COMPARE(page.claims(), "Tea|tea");
        const std::filesystem::path file = page.files().write("out.xlsx", "old");
        page.click("Export…");
        page.find<QLineEdit>("File")->setText(file.c_str());
        page.click("Export");
        QVERIFY(page.visibleText().contains("That file exists"));
        page.finishDialog("Export");
        QCOMPARE(loadData(page.context().workspace(), file, {}).examples.size(), 2);
    }

    void measuresAndExportsWithAModel() {
        const DataWindow page;
        const auto chooseTinyModel = [](const QWidget* within) {
            auto* box = within->findChild<ui::ModelChooser*>();
            box->addItem(tinyModel().c_str());
            box->setCurrentIndex(box->count() - 1);
        };
        page.import(threeRows + "Long," + QString("word ").repeated(2000).toStdString() + ",\n");
        chooseTinyModel(page.find("Data page"));
        page.click("Measure");
        page.finishJobs();
        QVERIFY2(page.visibleText().contains("1 row (25.0%)"), qPrintable(page.visibleText()));
        const std::filesystem::path file = page.files().path() / "out.csv";
        page.click("Export…");
        page.click("Add predictions");
        chooseTinyModel(page.find("Export rows"));
        page.find<QLineEdit>("File")->setText(file.c_str());
        page.finishDialog("Export");
        QCOMPARE(loadData(page.context().workspace(), file, {}).examples.at(3).columns.at(0).first, "predicted_label");
    }

    void theCatalogueSaysHowToGetEachSet() {
        const DataWindow page;
        page.click("Public sets…");
        QVERIFY(page.visibleText().contains("14,330 pairs"));
        auto* list = page.find<QListWidget>("Public sets");
        list->setCurrentItem(list->findItems("Climate-FEVER", Qt::MatchExactly).at(0));
        QVERIFY(page.visibleText().contains("Get climate-fever.jsonl"));
        QVERIFY(!page.find<QPushButton>("Download")->isEnabled());
    }

    void theOpenSetSurvivesARestartAndTheLastCanBeDeleted() {
        TestWindow window;
        const DataStore store(window.context().workspace());
        importData(window.context().workspace(), window.files().write("rows.csv", threeRows), "third", {}, {});
        emit window.context().showPage(ui::PageId::Data);
        emit window.find<QComboBox>("Data set")->textActivated("third");
        window.restart();
        QTRY_COMPARE(window.find<RowsTable>("Rows")->model()->rowCount(), 3);
        for (const DataSet& set : store.sets()) {
            store.erase(set);
        }
        emit window.context().dataSetsChanged();
        QVERIFY(window.visibleText().contains("No data yet"));
    }
};

LI4_UI_TEST(DataTest);

}  // namespace li4::test

#include "data_test.moc"
