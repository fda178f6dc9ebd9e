#include "tests/ui/support/train_window.h"

#include <QAbstractItemModelTester>
#include <QAbstractProxyModel>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTabWidget>

#include <thread>

#include "datasets/starter.h"
#include "ui/plots/plot_widget.h"

namespace li4::test {

namespace {

QModelIndex rowOf(const QTableView* table, const QString& start) {
    return table->model()->match(table->model()->index(0, 0), Qt::DisplayRole, start, 1, Qt::MatchExactly).value(0);
}

}  // namespace

TrainWindow::TrainWindow() {
    showPage();
}

TrainWindow::~TrainWindow() {
    context().jobs().queue().shutDown();  // Jobs read the environment, which the hub is about to change.
}

void TrainWindow::reopen() {
    restart();
    showPage();
}

void TrainWindow::showPage() const {
    auto* sorted = static_cast<QAbstractProxyModel*>(find<QTableView>("Runs")->model());
    new QAbstractItemModelTester(sorted->sourceModel(), sorted);
    emit context().showPage(ui::PageId::Train);
    finishJobs();
}

std::filesystem::path TrainWindow::writeClaims(const std::string& name) const {
    const auto quoted = [](const std::string& text) {
        return '"' + QString::fromStdString(text).replace('"', "\"\"").toStdString() + "\",";
    };
    const std::vector<Example> examples = starterExamples();
    const std::array splits{"train", "train", "train", "dev", "test"};
    std::string rows = "claim,evidence,label,split\n";
    for (std::size_t row = 0; row < 60; ++row) {
        const Example& example = examples.at(row);
        rows += quoted(example.claim) + quoted(example.evidence()) + quoted(std::string(nameOf(*example.label))) +
                splits.at(row % splits.size()) + '\n';
    }
    return files().write(name, rows);
}

void TrainWindow::useSmallData() const {
    choose("Training data", "A file…");
    pickFile(writeClaims("claims.csv"));
}

void TrainWindow::type(const QString& field, const QString& text) const {
    auto* edit = find<QLineEdit>(field);
    if (!edit->isVisible()) {
        click("More");
    }
    edit->clear();
    edit->insert(text);
}

void TrainWindow::choose(const QString& field, const QString& item) const {
    auto* box = find<QComboBox>(field);
    QTRY_VERIFY(box->findText(item) >= 0);
    box->setCurrentIndex(box->findText(item));
    emit box->activated(box->currentIndex());
}

void TrainWindow::pickFile(const std::filesystem::path& path) const {
    auto* dialog = window().findChild<QFileDialog*>();
    QVERIFY(dialog != nullptr);
    emit dialog->fileSelected(path.c_str());
    delete dialog;
}

void TrainWindow::showTab(const QString& title) const {
    auto* tabs = find<QTabWidget>("Results");
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == title) {
            tabs->setCurrentIndex(tab);
        }
    }
}

void TrainWindow::book(const QString& name, const QString& button) const {
    type("Name", name);
    click(button);
    QTRY_VERIFY(find("Start")->isEnabled());
    QVERIFY2(store().find(name.toStdString()), qPrintable(visibleText()));
}

JobId TrainWindow::holdLane() const {
    const auto wait = [](const Task& task) {
        while (!task.cancelled()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    };
    return context().jobs().run(&window(), Lane::Training, "Holding", wait, {});
}

QString TrainWindow::cell(const QString& row, const QString& column, const QString& table) const {
    const auto* view = find<QTableView>(table);
    for (int section = 0; section < view->model()->columnCount(); ++section) {
        if (view->model()->headerData(section, Qt::Horizontal) == column) {
            return rowOf(view, row).siblingAtColumn(section).data().toString();
        }
    }
    throw Error("No such column.");
}

void TrainWindow::select(const QString& run) const {
    auto* table = find<QTableView>("Runs");
    QTRY_VERIFY(rowOf(table, run).isValid());
    table->setCurrentIndex(rowOf(table, run));
}

void TrainWindow::tick(const QString& run) const {
    select(run);
    QTest::keyClick(find<QTableView>("Runs"), Qt::Key_Space);
}

const ui::Plot& TrainWindow::plot(const QString& title) const {
    return find<ui::PlotWidget>(title)->plot();
}

}  // namespace li4::test
