#include "ui/data/rows_panel.h"

#include <QHeaderView>
#include <QMenu>

#include "ui/data/controls.h"
#include "ui/data/filter_bar.h"
#include "ui/data/row_dialog.h"
#include "ui/theme/icons.h"
#include "ui/widgets/number_texts.h"

namespace li4::ui {

namespace {

QString inFull(const StoredRow& row) {
    const Example& example = row.example;
    QStringList lines{"Claim: " + qt(example.claim)};
    if (!example.question.empty()) {
        lines << "Question: " + qt(example.question);
    }
    for (const auto& [text, source] : example.passages) {
        lines << (source.empty() ? "Evidence: " : "Evidence (" + qt(source) + "): ") + qt(text);
    }
    if (row.edited || row.importedLabel != example.label) {
        lines << QString("Corrected. Label as imported: %1").arg(labelText(row.importedLabel));
    }
    constexpr int longest = 20'000;
    const QString text = lines.join('\n');
    return text.size() > longest ? text.left(longest) + "…" : text;
}

}  // namespace

RowsPanel::RowsPanel(OpenSet& openSet) : openSet_(openSet) {
    detail_->setAccessibleName("The current row");
    detail_->setPlaceholderText("Choose a row to read it in full. Enter opens it in Check; S, R and N relabel it.");
    detail_->setReadOnly(true);
    detail_->setTabChangesFocus(true);
    detail_->setFixedHeight(104);
    count_->setAccessibleName("Rows shown");
    commands_->setSpacing(2);
    commands_->addWidget(count_, 1);
    body()->addWidget(new FilterBar(openSet));
    body()->addLayout(commands_);
    body()->addWidget(table_, 1);
    body()->addWidget(detail_);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->horizontalHeader()->setSectionsClickable(true);
    table_->horizontalHeader()->setSortIndicatorShown(true);
    addCommands();

    connect(table_, &QTableView::activated, this, &RowsPanel::openInCheck);
    connect(table_->horizontalHeader(), &QHeaderView::sectionClicked, this, &RowsPanel::sortBy);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RowsPanel::showCurrent);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, &RowsPanel::showCurrent);
    connect(&openSet, &OpenSet::opened, this, &RowsPanel::showSet);
    connect(&openSet, &OpenSet::changed, this, &RowsPanel::showHistory);
    connect(&openSet, &OpenSet::filterChanged, this, [this] { count_->setText("Searching…"); });
    connect(&openSet, &OpenSet::rowsFound, this, &RowsPanel::showRows);
    connect(&openSet, &OpenSet::summarised, this, [this](const DataSummary& summary) {
        table_->showField(Field::Split, !summary.splits.empty());
        table_->showField(Field::Language, !summary.languages.empty());
    });
}

QAction* RowsPanel::addCommand(const QString& text, const QKeySequence& keys, QWidget* scope,
                               const std::function<void()>& work) {
    QAction* action = scope->addAction(text, keys, this, work);
    action->setShortcutContext(scope == table_ ? Qt::WidgetShortcut : Qt::WindowShortcut);
    action->setToolTip(keys.toString(QKeySequence::NativeText));
    QPushButton* button = pushButton(text, "quiet");
    const auto follow = [action, button] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(plainToolTip(action->toolTip()));
    };
    follow();
    connect(action, &QAction::changed, button, follow);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    commands_->addWidget(button);
    return action;
}

void RowsPanel::addLabelMenu() {
    auto* menu = new QMenu(this);
    const auto offer = [&](std::optional<Label> label, const char* key) {
        QAction* action = menu->addAction(labelText(label), QKeySequence(key), this, [this, label] {
            openSet_.change(
                [rows = table_->selectedRows(), label](DataEditor& editor) { editor.relabel(rows, label); });
        });
        action->setIcon(label ? verdictIcon(verdictOf(*label)) : QIcon());
        action->setShortcutContext(Qt::WidgetShortcut);
        table_->addAction(needRow_.emplace_back(action));
    };
    offer(Label::Supported, "S");
    offer(Label::Refuted, "R");
    offer(Label::Neutral, "N");
    offer({}, "U");
    QPushButton* button = menuButton("Relabel", menu, "quiet");
    connect(needRow_.back(), &QAction::enabledChanged, button, &QWidget::setEnabled);
    commands_->addWidget(button);
}

void RowsPanel::addCommands() {
    needRow_.push_back(addCommand("Open in Check", QKeySequence("Ctrl+Return"), table_, [this] { openInCheck(); }));
    addLabelMenu();
    needRow_.push_back(addCommand("Edit", Qt::Key_F2, table_, [this] {
        if (const std::optional<StoredRow> row = table_->currentRow()) {
            (new RowDialog(openSet_, *row, this))->show();
        }
    }));
    needRow_.push_back(addCommand("Remove", QKeySequence::Delete, table_, [this] {
        openSet_.change([rows = table_->selectedRows()](DataEditor& editor) { editor.remove(rows); });
    }));
    addCommand("Add a row", QKeySequence::New, this, [this] {
        const RowQuery& query = openSet_.filter().query;
        (new RowDialog(openSet_, {.example = {.split = query.split.value_or("")}}, this))->show();
    });
    undo_ = addCommand("Undo", QKeySequence::Undo, this, [this] { openSet_.change(&DataEditor::undo); });
    redo_ = addCommand("Redo", QKeySequence("Ctrl+Shift+Z"), this, [this] { openSet_.change(&DataEditor::redo); });
}

void RowsPanel::showSet() {
    table_->setSource(openSet_.set()->columns,
                      [rows = DataRows(openSet_.context().workspace(), *openSet_.set())](
                          auto numbers, const auto& visit) { rows.forEach(numbers, visit, {}); });
    table_->showField(Field::Language, false);
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    showCurrent();
}

/// Up, down, and then as imported again.
void RowsPanel::sortBy(int section) {
    RowFilter filter = openSet_.filter();
    const RowsModel::Column column = table_->rows().columns().at(section);
    const bool again = filter.query.sortBy == column;
    const bool unsorted = again && filter.query.descending;
    filter.query.sortBy = unsorted ? RowsModel::Column() : column;
    filter.query.descending = again && !unsorted;
    table_->horizontalHeader()->setSortIndicator(unsorted ? -1 : section,
                                                 filter.query.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    openSet_.setFilter(filter);
}

void RowsPanel::showRows(const std::vector<RowNumber>& rows, bool complete) {
    table_->setRows(rows);
    if (complete) {
        count_->setText(QString("%1 · version %2")
                            .arg(rowsText(std::ssize(rows)))
                            .arg(openSet_.set() ? openSet_.set()->version : 0));
    }
    showCurrent();
}

void RowsPanel::showCurrent() {
    const std::optional<StoredRow> row = table_->currentRow();
    detail_->setPlainText(row ? inFull(*row) : "");
    for (QAction* action : needRow_) {
        action->setEnabled(row && !table_->selectionModel()->selection().isEmpty());
    }
}

void RowsPanel::showHistory() {
    for (const auto& [action, change] :
         {std::pair{undo_, openSet_.history().undoable}, {redo_, openSet_.history().redoable}}) {
        action->setEnabled(change.has_value());
        action->setToolTip(change ? QString("%1 (%2)").arg(qt(change->description), action->shortcut().toString())
                                  : "");
    }
}

void RowsPanel::openInCheck() {
    if (const std::optional<StoredRow> row = table_->currentRow()) {
        emit openSet_.context().openInCheck(row->example);
    }
}

}  // namespace li4::ui
