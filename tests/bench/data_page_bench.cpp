// Times the Data page on the data set "large" that large_data_set.py --workspace DIR leaves: data_page_bench DIR

#include <QApplication>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QThread>

#include <iostream>

#include "ui/data/data_page.h"
#include "ui/data/rows_table.h"

namespace {

/// Runs `step` between rounds of events until it returns true. The longest round is what a user feels as a pause.
void measure(const char* title, const std::function<bool(int)>& step) {
    QElapsedTimer whole;
    whole.start();
    qint64 longest = 0;
    for (int round = 0, done = 0; done == 0; ++round) {
        const qint64 start = whole.elapsed();
        done = step(round) ? 1 : 0;
        QApplication::processEvents();
        longest = std::max(longest, whole.elapsed() - start);
        QThread::msleep(2);
    }
    std::cout << "| " << title << " | " << whole.elapsed() << " ms | " << longest << " ms |\n";
}

}  // namespace

int main(int argc, char** argv) {
    using namespace li4;
    const QApplication application(argc, argv);
    ui::AppContext context(Workspace(QApplication::arguments().value(1).toStdString()),
                           selectDevice(DeviceChoice::Cpu, 1));
    ui::Theme::instance().choose(ui::Theme::Choice::Light);
    context.settings().setValue("data/set", "large");
    ui::DataPage page(context);
    page.resize(1290, 730);
    page.show();
    auto* table = page.findChild<QTableView*>();
    auto* search = page.findChild<QLineEdit*>();
    const auto rows = [&] { return table->model()->rowCount(); };
    const auto firstClaim = [&] { return table->model()->index(0, 1).data().toString(); };
    const auto searchUntil = [&](const char* words, const std::function<bool()>& found) {
        return [=](int /*round*/) {
            if (search->text() != words) {
                search->setText(words);
            }
            return found();
        };
    };

    std::cout << "| Work | Until shown | Longest pause |\n|---|---|---|\n";
    measure("Open", [&](int /*round*/) { return rows() > 0; });
    const int all = rows();
    measure("Jump to 200 places", [&](int round) {
        table->verticalScrollBar()->setValue(all / 200 * round);
        return round == 200;
    });
    measure("Select all", [&](int /*round*/) {
        table->selectAll();
        return true;
    });
    measure("Search for a common word: first rows", searchUntil("vitamin", [&] { return rows() < all; }));
    measure("Search for a word that no row has", searchUntil("zyzzyva", [&] { return rows() == 0; }));
    measure("Clear the search", searchUntil("", [&] { return rows() == all; }));
    const QString unsorted = firstClaim();
    emit table->horizontalHeader()->sectionClicked(1);
    measure("Sort by claim", [&](int /*round*/) { return firstClaim() != unsorted; });
}
