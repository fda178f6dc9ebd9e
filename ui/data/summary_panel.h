#pragma once

#include "ui/data/open_set.h"
#include "ui/plots/plot_widget.h"
#include "ui/widgets/model_chooser.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

/// The open set's labels, lengths, duplicates and splits, and how much of it a model would cut.
class SummaryPanel : public Card {
public:
    explicit SummaryPanel(OpenSet& openSet);

private:
    void addSection(const QString& heading, QLabel* text, const std::vector<QWidget*>& controls);
    QPushButton* filterButton(const QString& text, RowFilter::Repeated repeated);
    void display(const DataSummary& summary);
    void forgetCut();
    void measureCut();

    OpenSet& openSet_;
    QVBoxLayout* column_ = new QVBoxLayout;
    PlotWidget* labels_ = new PlotWidget("Labels");
    PlotWidget* lengths_ = new PlotWidget("Lengths");
    QLabel* repeats_ = paragraph();
    QLabel* splits_ = paragraph();
    QLabel* cut_ = paragraph();
    QPushButton* showDuplicates_;
    QPushButton* showConflicts_;
    ModelChooser* model_;
    LatestCall cutCall_;
};

}  // namespace li4::ui
