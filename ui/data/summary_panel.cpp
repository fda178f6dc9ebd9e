#include "ui/data/summary_panel.h"

#include <QScrollArea>

#include <algorithm>

#include "core/verify/data_checks.h"
#include "ui/data/controls.h"
#include "ui/data/set_dialogs.h"

namespace li4::ui {

namespace {

Plot labelPlot(const DataSummary& summary) {
    Plot plot{.y = {.title = "Rows", .wholeNumbers = true}};
    const auto addBar = [&](std::optional<Label> label, std::int64_t rows) {
        const PlotPoint point{static_cast<double>(plot.series.size()), static_cast<double>(rows)};
        plot.series.push_back({.kind = Series::Kind::Bars, .points = {point}, .label = label});
        plot.x.categories << labelText(label);
    };
    for (const Label label : allLabels) {
        addBar(label, summary.labels.at(indexOf(label)));
    }
    if (summary.unlabelled > 0) {
        addBar({}, summary.unlabelled);
    }
    return plot;
}

Plot lengthPlot(const DataSummary& summary) {
    constexpr int bins = 24;
    Plot plot{.x = {.title = "Characters", .wholeNumbers = true}, .y = {.title = "Rows", .wholeNumbers = true}};
    const int width = 1 + std::max(summary.claimLengths.quantile(0.99), summary.evidenceLengths.quantile(0.99)) / bins;
    for (const auto& [name, lengths] :
         {std::pair{"Claim", &summary.claimLengths}, {"Evidence", &summary.evidenceLengths}}) {
        Series& series = plot.series.emplace_back(Series{.name = name, .markers = false});
        for (int bin = 0; bin < bins; ++bin) {
            series.points.push_back({.x = (bin + 0.5) * width});
        }
        for (const auto& [length, rows] : lengths->rowsByLength) {
            series.points[std::min(length / width, bins - 1)].y += static_cast<double>(rows);
        }
    }
    return plot;
}

}  // namespace

SummaryPanel::SummaryPanel(OpenSet& openSet)
    : openSet_(openSet),
      showDuplicates_(filterButton("Show all", RowFilter::Repeated::Duplicates)),
      showConflicts_(filterButton("Show conflicts", RowFilter::Repeated::Conflicts)),
      model_(new ModelChooser(openSet.context(), "data/model")),
      cutCall_(openSet.context().jobs()) {
    lengths_->setExplanation(
        "How many rows have a claim, or evidence, of each length. The last point holds the longest 1% too.");
    for (PlotWidget* plot : {labels_, lengths_}) {
        plot->setMinimumHeight(plot == labels_ ? 140 : 180);
        column_->addWidget(plot, 1);
    }
    QPushButton* split = pushButton("Split…", "quiet");
    QPushButton* measure = pushButton("Measure", "quiet");
    model_->setMinimumContentsLength(8);
    addSection("Duplicates", repeats_, {showDuplicates_, showConflicts_});
    addSection("Splits", splits_, {split});
    addSection("Too long for", cut_, {model_, measure});
    auto* content = new QWidget;
    content->setLayout(column_);
    column_->setContentsMargins({});
    column_->setSpacing(4);
    body()->addWidget(scrolled(content));
    setMinimumWidth(330);

    connect(split, &QPushButton::clicked, this, [this] { askToSplit(openSet_, this); });
    connect(measure, &QPushButton::clicked, this, &SummaryPanel::measureCut);
    connect(model_, &ModelChooser::modelChanged, this, &SummaryPanel::forgetCut);
    connect(&openSet, &OpenSet::changed, this, &SummaryPanel::forgetCut);
    connect(&openSet, &OpenSet::summarised, this, &SummaryPanel::display);
    connect(&openSet, &OpenSet::opened, this, [this] {
        display({});
        labels_->setPlot({.emptyText = "Counting…"});
        lengths_->setPlot({.emptyText = "Counting…"});
        repeats_->clear();
        splits_->clear();
    });
}

void SummaryPanel::addSection(const QString& heading, QLabel* text, const std::vector<QWidget*>& controls) {
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(heading, "heading"), 1);
    for (QWidget* control : controls) {
        row->addWidget(control);
    }
    column_->addSpacing(4);
    column_->addLayout(row);
    column_->addWidget(text);
}

QPushButton* SummaryPanel::filterButton(const QString& text, RowFilter::Repeated repeated) {
    QPushButton* button = pushButton(text, "quiet");
    connect(button, &QPushButton::clicked, this, [this, repeated] {
        const RowQuery& query = openSet_.filter().query;
        openSet_.setFilter({{.sortBy = query.sortBy, .descending = query.descending}, repeated});
    });
    return button;
}

void SummaryPanel::display(const DataSummary& summary) {
    labels_->setPlot(labelPlot(summary));
    lengths_->setPlot(lengthPlot(summary));
    repeats_->setText(qt(summary.repeatsText()));
    showDuplicates_->setVisible(summary.duplicates > 0);
    showConflicts_->setVisible(summary.conflicts > 0);
    constexpr int mostSplits = 12;
    QStringList lines;
    for (std::size_t i = 0; i < std::min<std::size_t>(summary.splits.size(), mostSplits); ++i) {
        lines << qt(summary.splits[i].text());
    }
    if (summary.splits.size() > mostSplits) {
        lines << QString("and %1 more").arg(summary.splits.size() - mostSplits);
    }
    splits_->setText(lines.isEmpty() ? "Not yet divided into train, dev and test." : lines.join('\n'));
}

void SummaryPanel::forgetCut() {
    cutCall_.drop();
    cut_->setText("The share of rows that it cannot read in one pass.");
}

void SummaryPanel::measureCut() {
    const auto measure = [&models = openSet_.context().models(), model = model_->reference(),
                          set = *openSet_.set()](const Task& task) {
        return countCutRows(models, model, selectionOf(models.workspace(), set, task).examples(), task);
    };
    cut_->setText("Measuring…");
    cutCall_.start(Lane::Files, "Measuring lengths", measure,
                   {[this](const CutRows& cut) { cut_->setText(qt(cut.text())); },
                    [this](const QString& text) { cut_->setText(text); }, [this] { forgetCut(); }});
}

}  // namespace li4::ui
