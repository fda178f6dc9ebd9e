#include "ui/data/data_page.h"

#include <QFileInfo>
#include <QMenu>
#include <QSplitter>

#include "ui/data/catalogue_dialog.h"
#include "ui/data/controls.h"
#include "ui/data/export_dialog.h"
#include "ui/data/import_dialog.h"
#include "ui/data/rows_panel.h"
#include "ui/data/set_dialogs.h"
#include "ui/data/summary_panel.h"
#include "ui/widgets/file_choosers.h"
#include "ui/widgets/number_texts.h"

namespace li4::ui {

namespace {

const QStringList endings{"csv", "tsv", "tab", "jsonl", "ndjson", "json", "xlsx",
                          "zip", "gz",  "tgz", "tar",   "bz2",    "xz"};
const QString folderKey = "data/importFolder";

}  // namespace

DataPage::DataPage(AppContext& context)
    : Page("Data", "Bring in claims and evidence, and correct them"),
      openSet_(context),
      sets_(comboBox("Data set", 18)),
      rows_(new RowsPanel(openSet_)) {
    fillHeader();
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(rows_);
    splitter->addWidget(new SummaryPanel(openSet_));
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({900, 350});
    context.remember("data/splitter", splitter);
    auto* empty = new EmptyState("data", "No data yet",
                                 "Import a spreadsheet, CSV or JSON file of claims and evidence, or drop one here.");
    connect(empty->offer("Choose a file…"), &QPushButton::clicked, this, &DataPage::askAndImport);
    stack_->addWidget(splitter);
    stack_->addWidget(empty);
    body()->addWidget(message_);
    body()->addWidget(stack_, 1);

    connect(&openSet_, &OpenSet::setsChanged, this, &DataPage::showSets);
    connect(&openSet_, &OpenSet::failed, message_, &InlineMessage::showError);
    connect(&openSet_, &OpenSet::changed, message_, &InlineMessage::clear);
}

void DataPage::fillHeader() {
    auto* menu = new QMenu(this);
    menu->addAction("Split…", this, [this] { askToSplit(openSet_, this); });
    menu->addAction("Rename…", this, [this] { askToRename(openSet_, this); });
    menu->addAction("Delete…", this, [this] { askToDelete(openSet_, this); });
    QPushButton* manage = menuButton("Manage", menu);
    QPushButton* exporting = pushButton("Export…");
    exporting->setShortcut(QKeySequence("Ctrl+E"));
    QPushButton* catalogue = pushButton("Public sets…");
    QPushButton* importing = pushButton("Import…", "primary");
    importing->setShortcut(QKeySequence::Open);
    needSet_ = {sets_, manage, exporting};
    for (QWidget* widget : std::initializer_list<QWidget*>{sets_, manage, exporting, catalogue, importing}) {
        header()->addWidget(widget);
    }
    connect(sets_, &QComboBox::textActivated, this, [this](const QString& name) { openSet_.open(name.toStdString()); });
    connect(exporting, &QPushButton::clicked, this, [this] {
        (new ExportDialog(
             openSet_, rows_->table(), [this](const QString& text) { message_->showInfo(text); }, this))
            ->show();
    });
    connect(catalogue, &QPushButton::clicked, this, [this] {
        (new CatalogueDialog(
             openSet_.context(), publicSets(), [this](const Imported& set) { announce(set); }, this))
            ->show();
    });
    connect(importing, &QPushButton::clicked, this, &DataPage::askAndImport);
}

void DataPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    openSet_.refresh();
}

void DataPage::showSets() {
    sets_->clear();
    for (const DataSet& set : openSet_.sets()) {
        sets_->addItem(qt(set.name));
    }
    const std::optional<DataSet>& open = openSet_.set();
    sets_->setCurrentText(open ? qt(open->name) : "");
    sets_->setToolTip(open ? plainToolTip("From: " + qt(open->source)) : "");
    stack_->setCurrentIndex(open ? 0 : 1);
    for (QWidget* widget : needSet_) {
        widget->setEnabled(open.has_value());
    }
}

bool DataPage::takesFile(const QString& path) const {
    const QFileInfo file(path);
    return file.isDir() || endings.contains(file.suffix().toLower());
}

void DataPage::askAndImport() {
    QSettings& settings = openSet_.context().settings();
    chooseFile(this, "Import data", settings.value(folderKey).toString(),
               "Data (*.txt *." + endings.join(" *.") + ");;All files (*)", [this, &settings](const QString& path) {
                   settings.setValue(folderKey, QFileInfo(path).absolutePath());
                   openFile(path);
               });
}

void DataPage::openFile(const QString& path) {
    (new ImportDialog(openSet_.context(), path, [this](const Imported& set) { announce(set); }, this))->show();
}

void DataPage::announce(const Imported& imported) {
    openSet_.open(imported.set.name);
    emit openSet_.context().dataSetsChanged();
    const std::int64_t skipped = imported.report.badRowCount();
    message_->showInfo(QString("Imported %1 as “%2”%3.")
                           .arg(rowsText(imported.report.rows), qt(imported.set.name),
                                skipped == 0 ? "" : ", and skipped " + rowsText(skipped)));
}

}  // namespace li4::ui
