#include "ui/data/filter_bar.h"

#include <QAction>
#include <QBoxLayout>

#include "ui/data/controls.h"

namespace li4::ui {

namespace {

/// The first kinds in the list are those of RowFilter::Repeated.
constexpr int correctedKind = 4;
constexpr int noEvidenceKind = 5;

std::optional<std::string> chosenText(const QComboBox* box) {
    const QVariant value = box->currentData();
    return value.isValid() ? std::optional(value.toString().toStdString()) : std::nullopt;
}

/// A name that is filtered by stays on offer when its last row has gone.
void offerNames(QComboBox* box, std::vector<std::string> names, const std::optional<std::string>& chosen) {
    if (chosen && std::ranges::count(names, *chosen) == 0) {
        names.push_back(*chosen);
    }
    while (box->count() > 1) {
        box->removeItem(1);
    }
    for (const std::string& name : names) {
        box->addItem(name.empty() ? "No split" : qt(name), qt(name));
    }
    box->setVisible(!names.empty());
}

}  // namespace

FilterBar::FilterBar(OpenSet& openSet)
    : openSet_(openSet),
      label_(comboBox("Filter by label", 8)),
      split_(comboBox("Filter by split", 7)),
      language_(comboBox("Filter by language", 10)),
      kind_(comboBox("Filter by kind", 12)) {
    search_->setAccessibleName("Search the rows");
    search_->setPlaceholderText("Search (Ctrl+F)");
    search_->setClearButtonEnabled(true);
    setFocusProxy(search_);
    label_->addItem("Any label");
    addLabelItems(label_);
    split_->addItem("Any split");
    language_->addItem("Any language");
    kind_->addItems({"All rows", "Duplicates", "Extra copies", "Conflicting labels", "Corrected", "Without evidence"});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(search_, 1);
    for (QComboBox* box : {label_, split_, language_, kind_}) {
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, &FilterBar::apply);
    }
    addAction("Search", QKeySequence::Find, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });

    typing_.setSingleShot(true);
    typing_.setInterval(150);
    connect(search_, &QLineEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(&typing_, &QTimer::timeout, this, &FilterBar::apply);
    connect(&openSet, &OpenSet::opened, this, [this] { offer({}); });
    connect(&openSet, &OpenSet::filterChanged, this, &FilterBar::display);
    connect(&openSet, &OpenSet::summarised, this, &FilterBar::offer);
}

void FilterBar::apply() {
    RowFilter filter = openSet_.filter();
    const int kind = kind_->currentIndex();
    filter.query.search = search_->text().toStdString();
    filter.query.label = chosenLabel(label_);
    filter.query.split = chosenText(split_);
    filter.query.language = chosenText(language_);
    filter.query.corrected = kind == correctedKind;
    filter.query.withoutEvidence = kind == noEvidenceKind;
    filter.repeated = static_cast<RowFilter::Repeated>(kind < correctedKind ? kind : 0);
    openSet_.setFilter(filter);
}

void FilterBar::display() {
    const RowQuery& query = openSet_.filter().query;
    if (search_->text() != qt(query.search) && !(typing_.isActive() && search_->hasFocus())) {
        search_->setText(qt(query.search));
    }
    if (query.label) {
        chooseLabel(label_, *query.label);
    } else {
        label_->setCurrentIndex(0);
    }
    split_->setCurrentIndex(query.split ? split_->findData(qt(*query.split)) : 0);
    language_->setCurrentIndex(query.language ? language_->findData(qt(*query.language)) : 0);
    const int other = query.corrected ? correctedKind : noEvidenceKind;
    kind_->setCurrentIndex(query.corrected || query.withoutEvidence ? other
                                                                    : static_cast<int>(openSet_.filter().repeated));
}

void FilterBar::offer(const DataSummary& summary) {
    std::vector<std::string> splits;
    std::ranges::transform(summary.splits, std::back_inserter(splits), &SplitOverlap::name);
    offerNames(split_, splits, openSet_.filter().query.split);
    offerNames(language_, summary.languages, openSet_.filter().query.language);
    display();
}

}  // namespace li4::ui
