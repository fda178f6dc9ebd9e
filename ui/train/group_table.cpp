#include "ui/train/group_table.h"

#include <QHeaderView>

#include "ui/train/formats.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/number_texts.h"

namespace li4::ui {

namespace {

struct Entry {
    const char* title;
    const char* explanation;
    QString text;
    QVariant order;  ///< By default, the text.
};

Entry share(const char* title, const char* explanation, double value) {
    return {title, explanation, percentText(value), value};
}

std::vector<Entry> entriesOf(const RunGroup& group, GroupTable::Scope scope, std::optional<double> published) {
    const auto seeds = static_cast<int>(group.runs.size());
    std::vector<Entry> entries{
        {"Head", "What reads the encoder's output", QString::fromStdString(group.plan.head.description())},
        {"Seeds", "The finished runs that differ only in their seed", QString::number(seeds), seeds},
        {"Accuracy", "The mean over the seeds, ± their standard deviation",
         percentText(group.accuracy) + (seeds > 1 ? " ± " + QString::number(100 * group.deviation, 'f', 1) : ""),
         group.accuracy},
        {"95% interval", "Of the mean accuracy, from a bootstrap over claims: how far other claims would move it",
         percentText(group.interval.low).chopped(1) + " – " + percentText(group.interval.high), group.interval.low},
        share("Macro-F1", "The mean of the labels' F1 scores", group.macroF1),
        share("Precision", "The mean over labels of the share of such verdicts that are right", group.macroPrecision),
        share("Recall", "The mean over labels of the share of such rows that are found", group.macroRecall)};
    if (scope == GroupTable::Scope::Workspace) {
        entries.insert(entries.begin(),
                       {"Name", "The first run or sweep of these", QString::fromStdString(group.name)});
        entries.insert(entries.end(),
                       {{"Scored on", "The test data, or else the dev data", QString::fromStdString(group.split.name)},
                        {"Encoder", "The model that training started from", encoderText(group.plan.encoder)},
                        {"Learns", "Which weights change", learningText(group.plan)}});
    } else {
        entries.insert(entries.begin() + 4,
                       {"Published", "The accuracy in the LI4 paper", published ? percentText(*published) : "–"});
    }
    return entries;
}

}  // namespace

GroupTable::GroupTable(const QString& name, Scope scope) : TableView(name), scope_(scope) {
    for (const Entry& entry : entriesOf({}, scope, {})) {
        auto* title = new QStandardItem(entry.title);
        title->setToolTip(entry.explanation);
        model_->setHorizontalHeaderItem(model_->columnCount(), title);
    }
    model_->setSortRole(Qt::UserRole);
    setModel(model_);
    setEditTriggers(NoEditTriggers);
    verticalHeader()->setDefaultSectionSize(26);
    horizontalHeader()->setResizeContentsPrecision(20);
    horizontalHeader()->setMaximumSectionSize(260);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(scope == Scope::Workspace);
}

void GroupTable::setGroups(const std::vector<RunGroup>& groups, const std::optional<Published>& published) {
    model_->setRowCount(0);
    for (const RunGroup& group : groups) {
        QList<QStandardItem*> row;
        for (const Entry& entry :
             entriesOf(group, scope_, published ? published->accuracyOf(group.plan.head) : std::nullopt)) {
            row << new QStandardItem(entry.text);
            row.back()->setData(entry.order.isValid() ? entry.order : entry.text, Qt::UserRole);
            row.back()->setToolTip(plainToolTip(entry.text));
        }
        model_->appendRow(row);
    }
    model_->sort(horizontalHeader()->sortIndicatorSection(), horizontalHeader()->sortIndicatorOrder());
    constexpr int padding = 14;  // The stylesheet's, which Qt's own measure falls short of.
    for (int column = 0; column < model_->columnCount(); ++column) {
        const int title = fontMetrics().horizontalAdvance(model_->horizontalHeaderItem(column)->text()) + padding;
        setColumnWidth(column, std::max(title, sizeHintForColumn(column)) + padding);
    }
    if (scope_ == Scope::OneSweep) {
        ensurePolished();
        setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + padding);
    }
}

}  // namespace li4::ui
