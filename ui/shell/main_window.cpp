#include "ui/shell/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>

#include <algorithm>

#include "ui/shell/rail.h"
#include "ui/shell/status_bar.h"
#include "ui/theme/icons.h"

namespace li4::ui {

namespace {

bool agreesToStop(QWidget* window) {
    QMessageBox box(QMessageBox::NoIcon, window->windowTitle(), "A model is still training. Stop it and quit?", {},
                    window);
    const QPushButton* quit = box.addButton("Stop and quit", QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton("Keep training", QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == quit;
}

}  // namespace

MainWindow::MainWindow(AppContext& context, std::vector<PageEntry> pages)
    : context_(context), pages_(std::move(pages)), stack_(new QStackedWidget) {
    setWindowTitle("LI4 Workbench");
    setWindowIcon(icon("logo"));
    setStatusBar(new StatusBar(context));
    auto* rail = new Rail(context.settings());
    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(rail);
    row->addWidget(stack_, 1);

    auto* group = new QActionGroup(this);
    for (const PageEntry& entry : pages_) {
        const int index = stack_->addWidget(entry.page);
        QAction* action = group->addAction(icon(entry.icon), entry.title);
        action->setCheckable(true);
        action->setChecked(index == 0);
        action->setShortcut(QString("Ctrl+%1").arg(index + 1));
        action->setToolTip(QString("%1 (%2)").arg(entry.title, action->shortcut().toString()));
        connect(action, &QAction::triggered, this, [this, id = entry.id] { showPage(id); });
        connect(stack_, &QStackedWidget::currentChanged, action,
                [action, index](int current) { action->setChecked(current == index); });
        rail->addPage(action);
        if (index == 0 || entry.title == context.settings().value("window/page").toString()) {
            stack_->setCurrentIndex(index);
            entry.page->setFocus();
        }
    }
    addAction("Quit", QKeySequence("Ctrl+Q"), this, &QWidget::close);
    connect(&context, &AppContext::showPage, this, &MainWindow::showPage);
    connect(&context, &AppContext::openInCheck, this, [this] { showPage(PageId::Check); });
    connect(&context, &AppContext::useModelInCheck, this, [this] { showPage(PageId::Check); });

    // Text fields would otherwise take a dropped file for its address.
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    resize(1320, 700);
    restoreGeometry(context.settings().value("window/geometry").toByteArray());
}

Page* MainWindow::currentPage() const {
    return static_cast<Page*>(stack_->currentWidget());
}

void MainWindow::showPage(PageId id) {
    if (const auto entry = std::ranges::find(pages_, id, &PageEntry::id); entry != pages_.end()) {
        // On later visits, the stack gives the focus back to the widget that had it.
        const bool firstVisit = entry->page->focusWidget() == nullptr;
        stack_->setCurrentWidget(entry->page);
        if (firstVisit && entry->page->focusProxy() != nullptr) {
            entry->page->setFocus();
        }
        context_.settings().setValue("window/page", entry->title);
    }
}

const PageEntry* MainWindow::pageThatTakes(const QString& path) const {
    const PageEntry* taker = nullptr;
    for (const PageEntry& entry : pages_) {
        if ((taker == nullptr || entry.page == currentPage()) && entry.page->takesFile(path)) {
            taker = &entry;
        }
    }
    return taker;
}

bool MainWindow::routeFiles(QDropEvent& event) {
    QList<QUrl> files = event.mimeData()->urls();
    files.removeIf([](const QUrl& url) { return !url.isLocalFile(); });
    if (files.isEmpty()) {
        return false;
    }
    event.ignore();
    for (const QUrl& file : files) {
        if (const PageEntry* taker = pageThatTakes(file.toLocalFile())) {
            event.setDropAction(Qt::CopyAction);  // After a move, the file manager would delete the file.
            event.accept();
            if (event.type() == QEvent::Drop) {
                showPage(taker->id);
                taker->page->openFile(file.toLocalFile());
            }
        }
    }
    return true;
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool dragging = type == QEvent::DragEnter || type == QEvent::DragMove || type == QEvent::Drop;
    return dragging && watched->isWidgetType() && static_cast<QWidget*>(watched)->window() == this &&
           routeFiles(*static_cast<QDropEvent*>(event));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const std::vector<JobStatus> jobs = context_.jobs().queue().list();
    if (std::ranges::count(jobs, Lane::Training, &JobStatus::lane) > 0 && !agreesToStop(this)) {
        event->ignore();
        return;
    }
    context_.settings().setValue("window/geometry", saveGeometry());
}

}  // namespace li4::ui
