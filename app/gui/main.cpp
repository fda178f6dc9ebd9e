#include <QApplication>
#include <QMessageBox>

#include <iostream>

#include "app/options/common_options.h"
#include "app/options/interrupt.h"
#include "ui/shell/main_window.h"
#include "ui/theme/desktop_scheme.h"

namespace {

using namespace li4;

void report(const std::exception& error) {
    std::cerr << "li4-gui: " << error.what() << '\n';
}

int showWindow(const CommonOptions& options, const std::stop_token& interrupt) {
    const Device device = options.selectDevice();
    ui::AppContext context(options.openWorkspace(), device);
    const ui::DesktopScheme desktopScheme;
    ui::MainWindow window(context, ui::makePages(context));
    window.show();
    // Leaving the event loop cancels the jobs and waits for them, so a run is saved as when the window is closed.
    const std::stop_callback leave(
        interrupt, [] { QMetaObject::invokeMethod(qApp, [] { QApplication::exit(); }, Qt::QueuedConnection); });
    return QApplication::exec();
}

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

}  // namespace

int main(int argc, char** argv) {
    Command program("li4-gui", "Opens the window of LI4 Workbench.");
    CommonOptions options(program);
    if (const auto status = program.run(argc, argv)) {
        return *status;
    }
    if (!hasDisplay()) {
        report(Error("There is no display to open the window on. Without one, use the command line: li4 --help"));
        return 1;
    }
    const std::stop_token interrupt = stopOnInterrupt();
    int ownName = 1;  // The other arguments are not for Qt.
    const QApplication application(ownName, argv);
    try {
        return showWindow(options, interrupt);
    } catch (const UsageError& error) {
        report(error);
        return 2;
    } catch (const std::exception& error) {
        report(error);
        QMessageBox box(QMessageBox::Critical, "LI4 Workbench", error.what());
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return 1;
    }
}
