// Fine-tunes the Balanced preset on the sample data in the real window, and times the event loop and checks meanwhile.
// train_page_bench WORKSPACE [STEPS] [THREADS]: the workspace needs its starter model. The run is cancelled after
// STEPS.

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QTabWidget>

#include <iostream>

#include "core/verify/check.h"
#include "datasets/starter.h"
#include "ui/shell/main_window.h"

namespace {

using namespace li4;

template <typename Widget>
Widget* named(const QWidget& window, const QString& name) {
    const QList<Widget*> widgets = window.findChildren<Widget*>();
    return *std::ranges::find(widgets, name, &QWidget::accessibleName);
}

void print(const char* title, std::vector<qint64> times) {
    std::ranges::sort(times);
    std::cout << "| " << title << " | " << times.size() << " | " << times.at(times.size() / 2) << " ms | "
              << times.back() << " ms |\n";
}

void runLoopUntil(const std::function<bool()>& condition) {
    QEventLoop loop;
    QTimer poll;
    poll.callOnTimeout([&] { condition() ? loop.quit() : void(); });
    poll.start(2);
    loop.exec();
}

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    ui::AppContext context(Workspace(arguments.value(1).toStdString()),
                           selectDevice(DeviceChoice::Cpu, arguments.value(3).toInt()));
    ui::MainWindow window(context, ui::makePages(context));
    window.resize(1366, 768);
    window.show();
    emit context.showPage(ui::PageId::Train);
    auto* preset = named<QComboBox>(window, "Preset");
    preset->setCurrentText("Balanced");
    emit preset->activated(preset->currentIndex());

    const std::vector<Example> examples = starterExamples();
    const auto timeCheck = [&](std::size_t number) {
        QElapsedTimer clock;
        clock.start();
        const auto work = [&](const Task& task) {
            check(*context.models().open(starterModelName, task), examples.at(number), task);
        };
        const JobId job = context.jobs().run(&window, Lane::Interactive, "Checking", work, {});
        runLoopUntil([&] { return !context.jobs().pending(job); });
        return clock.elapsed();
    };
    const auto step = [&]() -> std::int64_t {
        const std::vector<JobStatus> jobs = context.jobs().queue().list();
        const bool training = !jobs.empty() && jobs.front().progress.stage.starts_with("Training");
        return training ? jobs.front().progress.done : 0;
    };
    const auto rounds = static_cast<std::size_t>(arguments.value(2, "24").toInt() / 3);
    timeCheck(0);
    runLoopUntil([&] { return context.jobs().idle(); });
    std::vector<qint64> idleChecks;
    while (idleChecks.size() < rounds) {
        idleChecks.push_back(timeCheck(idleChecks.size()));
    }

    std::vector<qint64> gaps;
    QElapsedTimer sinceTick;
    sinceTick.start();
    QTimer tick;
    tick.callOnTimeout([&] { gaps.push_back(sinceTick.restart()); });
    tick.start(5);
    named<QAbstractButton>(window, "Start")->click();
    auto* tabs = named<QTabWidget>(window, "Results");
    std::vector<qint64> steps;
    std::vector<qint64> checks;
    const auto awaitStep = [&] { runLoopUntil([&, before = step()] { return step() > before; }); };
    while (checks.size() < rounds) {
        tabs->setCurrentIndex(static_cast<int>(checks.size()) % tabs->count());
        awaitStep();
        QElapsedTimer clock;
        clock.start();
        awaitStep();
        steps.push_back(clock.elapsed());
        checks.push_back(timeCheck(checks.size()));  // At the start of a step, which is the worst time.
    }
    named<QAbstractButton>(window, "Cancel the running job")->click();
    runLoopUntil([&] { return context.jobs().idle(); });

    std::cout << "| | Times | Median | Longest |\n|---|---|---|---|\n";
    print("Between two turns of a 5 ms timer", gaps);
    print("A training step", steps);
    print("A check during training", checks);
    print("The same checks without training", idleChecks);
}
