#include <QApplication>
#include <QTest>

#include <map>

#include "tests/ui/support/suite.h"

namespace {

auto& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

}  // namespace

bool li4::test::addSuite(const char* name, std::unique_ptr<QObject> (*make)()) {
    return suites().emplace(name, make).second;
}

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("HF_HUB_OFFLINE", "1");
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const QString only = suites().contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (only.isEmpty() || name == only) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}
