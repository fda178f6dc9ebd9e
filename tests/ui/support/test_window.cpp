#include "tests/ui/support/test_window.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>

namespace li4::test {

namespace {

/// Qt Test says nothing of an exception but that there was one.
[[noreturn]] void fail(const QString& message) {
    qWarning("%s", qUtf8Printable(message));
    throw Error(message.toStdString());
}

}  // namespace

TestWindow::TestWindow(MakePages makePages) : makePages_(std::move(makePages)) {
    restart();
}

void TestWindow::restart() {
    static const Device device = selectDevice(DeviceChoice::Cpu, 1);
    window_.reset();
    context_.reset();
    context_ = std::make_unique<ui::AppContext>(Workspace(files_.path() / "workspace"), device);
    window_ = std::make_unique<ui::MainWindow>(*context_, makePages_(*context_));
    window_->resize(1366, 768);
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get())) {
        fail("The window did not open.");
    }
}

QWidget* TestWindow::findWidget(const QString& name, bool (*hasType)(QWidget*)) const {
    QWidget* found = nullptr;
    for (QWidget* widget : window_->findChildren<QWidget*>()) {
        if (widget->accessibleName() == name && hasType(widget) && (found == nullptr || !found->isVisible())) {
            found = widget;
        }
    }
    if (found == nullptr) {
        fail("No such widget is named " + name);
    }
    return found;
}

void TestWindow::click(const QString& name) const {
    auto* button = find<QAbstractButton>(name);
    if (!button->isVisible() || !button->isEnabled()) {
        fail("This button cannot be clicked: " + name);
    }
    button->click();
}

bool TestWindow::drop(const std::filesystem::path& file, QWidget* target) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file.c_str())});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    const auto accepts = [&](QEvent& event) {
        QCoreApplication::sendEvent(target != nullptr ? target : window_.get(), &event);
        return event.isAccepted();
    };
    return accepts(enter) && accepts(release);
}

void TestWindow::finishJobs() const {
    if (!QTest::qWaitFor([&] { return context_->jobs().idle(); }, 60'000)) {
        fail("A job did not end.");
    }
}

QString TestWindow::visibleText() const {
    QStringList lines;
    for (const QLabel* label : window_->findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines << label->text();
        }
    }
    return lines.join('\n');
}

}  // namespace li4::test
