#include "ui/train/comparison_views.h"

#include <QCheckBox>
#include <QTextEdit>

#include "ui/plots/plot_widget.h"
#include "ui/train/formats.h"
#include "ui/train/group_table.h"
#include "ui/widgets/number_texts.h"

namespace li4::ui {

namespace {

QString nameOf(const SweepResult& result) {
    return QString::fromStdString(result.sweep.plan.name + " on " + result.sweep.scoredOn().name);
}

bool holds(const SweepResult& result, const std::optional<RunRow>& row) {
    return row && row->training->id == result.sweep.id;
}

RunReport::Sweeps chosenSweeps(const RunReport& report, const RunChoice& choice) {
    constexpr std::ptrdiff_t latest = 4;
    RunReport::Sweeps ticked;
    RunReport::Sweeps usual;
    for (auto left = std::ssize(report.sweeps); const auto& result : report.sweeps) {
        if (std::ranges::any_of(choice.ticked, [&](const RunRow& row) { return holds(*result, row); })) {
            ticked.push_back(result);
        }
        if (left-- <= latest || holds(*result, choice.selected)) {
            usual.push_back(result);
        }
    }
    return ticked.empty() ? usual : ticked;
}

Series lineOf(const SweepResult& result) {
    Series line{.name = nameOf(result)};
    for (const RunGroup& point : result.curve.points) {
        line.points.push_back({static_cast<double>(point.plan.head.k), 100 * point.accuracy, 100 * point.deviation});
    }
    return line;
}

Series pointsOf(const Published& published) {
    Series points{.name = "Published: " + QString::fromStdString(published.split), .kind = Series::Kind::Points};
    for (const PublishedScore& score : published.scores) {
        if (score.head && score.head->kind == HeadKind::Li4 && score.head->flem) {
            points.points.push_back({static_cast<double>(score.head->k), 100 * score.accuracy});
        }
    }
    return points;
}

/// As rich text, with the differences in two columns.
QString describe(const Published& published) {
    QString text = QString(
                       "<b>The published figures are for %1. The set-up differs in %2 ways.</b><table width='100%' "
                       "style='margin-top:4px'><tr>")
                       .arg(published.split.c_str())
                       .arg(published.differences.size());
    QStringList differences;
    for (const std::string& difference : published.differences) {
        differences << "<li>" + QString::fromStdString(difference).toHtmlEscaped();
    }
    const qsizetype half = (differences.size() + 1) / 2;
    for (const QStringList& column : {differences.first(half), differences.sliced(half)}) {
        text += "<td width='50%'><ul style='-qt-list-indent:0; margin:0 0 0 16px'>" + column.join("") + "</ul></td>";
    }
    QStringList others;
    for (const PublishedScore& score : published.scores) {
        if (!score.head) {
            others << QString::fromStdString(score.model) + ' ' + percentText(score.accuracy);
        }
    }
    return text + "</tr></table><p style='margin-top:6px'>Other models in the paper: " + others.join(", ") + '.';
}

/// For rich text, in which names must be escaped.
QTextEdit* textView(const QString& name) {
    auto* view = new QTextEdit;
    view->setAccessibleName(name);
    view->setReadOnly(true);
    view->setFrameShape(QFrame::NoFrame);
    view->document()->setDocumentMargin(0);
    return view;
}

}  // namespace

KView::KView()
    : plot_(new PlotWidget("Accuracy against k")),
      findings_(textView("Findings")),
      withPublished_(new QCheckBox("Show the published figures")) {
    plot_->setExplanation(
        "k is the number of rounds in which the gates filter the evidence. A point is the mean over seeds, and its bar "
        "is one standard deviation each way. Tick runs to choose the sweeps.");
    withPublished_->setAccessibleName(withPublished_->text());
    withPublished_->setChecked(true);
    connect(withPublished_, &QCheckBox::toggled, this, &KView::draw);
    auto* side = new QVBoxLayout;
    side->setContentsMargins(0, 4, 0, 4);
    side->addWidget(findings_, 1);
    side->addWidget(withPublished_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 6, 0, 0);
    row->setSpacing(16);
    row->addWidget(plot_, 2);
    row->addLayout(side, 1);
    draw();
}

void KView::present(const RunReport& report, const RunChoice& choice) {
    if (RunReport::Sweeps sweeps = chosenSweeps(report, choice); sweeps != sweeps_) {
        sweeps_ = std::move(sweeps);
        draw();
    }
}

void KView::draw() {
    Plot plot{.x = {.title = "k (rounds of gating)", .wholeNumbers = true},
              .y = {.title = "Accuracy (%)"},
              .emptyText = sweeps_.empty() ? "Sweep k draws this plot" : "Points appear as runs finish"};
    QStringList findings;
    std::map<std::string, Series> published;
    for (const auto& result : sweeps_) {
        plot.series.push_back(lineOf(*result));
        if (!result->curve.finding.empty()) {
            findings.prepend(QString("<b>%1</b><br>%2")
                                 .arg(nameOf(*result).toHtmlEscaped(),
                                      QString::fromStdString(result->curve.finding).toHtmlEscaped()));
        }
        if (result->published) {
            published[result->published->split] = pointsOf(*result->published);
        }
    }
    withPublished_->setVisible(!published.empty());
    if (!published.empty() && withPublished_->isChecked()) {
        for (const auto& [split, points] : published) {
            plot.series.push_back(points);
        }
        findings << "The published figures come from another set-up. The Ablations tab lists the differences.";
    }
    findings_->setHtml(findings.join("<p>"));
    plot_->setPlot(std::move(plot));
}

AblationView::AblationView()
    : caption_(new ElidedLabel({}, "field")),
      hint_(
          new ElidedLabel("To see what each part of LI4 adds, tick “With the ablations” and press Sweep k.", "muted")),
      table_(new GroupTable("Ablations", GroupTable::Scope::OneSweep)),
      differences_(textView("Differences from the paper")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    auto* header = new QHBoxLayout;
    header->addWidget(caption_, 1);
    header->addWidget(hint_);
    column->addLayout(header);
    column->addWidget(table_);
    column->addWidget(differences_, 1);
    draw();
}

void AblationView::present(const RunReport& report, const RunChoice& choice) {
    auto sweep = report.sweeps.empty() ? nullptr : report.sweeps.back();
    for (const auto& result : report.sweeps) {
        sweep = holds(*result, choice.selected) ? result : sweep;
    }
    if (std::exchange(sweep_, sweep) != sweep) {
        draw();
    }
}

void AblationView::draw() {
    hint_->setVisible(!sweep_ || !sweep_->sweep.plan.sweep->ablations);
    differences_->clear();
    if (sweep_) {
        caption_->setText(nameOf(*sweep_) + ", " + rowsText(sweep_->sweep.scoredOn().rows));
        table_->setGroups(sweep_->ablations, sweep_->published);
        differences_->setHtml(sweep_->published ? describe(*sweep_->published)
                                                : "The paper has no figures for this data.");
    }
    caption_->setVisible(sweep_ != nullptr);
    table_->setVisible(sweep_ != nullptr);
}

MeansView::MeansView() : table_(new GroupTable("Means over seeds", GroupTable::Scope::Workspace)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(table_);
}

void MeansView::present(const RunReport& report, const RunChoice& /*choice*/) {
    if (std::exchange(groups_, report.means) != report.means) {
        table_->setGroups(*groups_);
    }
}

}  // namespace li4::ui
