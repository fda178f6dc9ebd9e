#include "ui/check/verdict_view.h"

#include <QPainter>

#include <algorithm>

#include "ui/theme/icons.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

namespace {

class ProbabilityBar : public QWidget {
public:
    ProbabilityBar(Label label, float probability) : label_(label), probability_(probability) { setFixedHeight(8); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath track;
        track.addRoundedRect(rect(), 4, 4);
        painter.fillPath(track, colours().hover);
        painter.setClipRect(QRectF(0, 0, static_cast<double>(probability_) * width(), height()));
        painter.fillPath(track, verdictColour(verdictOf(label_)));
    }

private:
    Label label_;
    float probability_;
};

/// A model is never certain, so rounding does not make it so.
QString percent(float probability) {
    const QString whole = QString::number(probability * 100, 'f', 0);
    if (whole == "100") {
        return ">99%";
    }
    return whole == "0" ? "<1%" : whole + '%';
}

QString sentenceOf(const CheckResult& result) {
    if (result.passages.empty()) {
        return "There is no evidence to judge the claim by";
    }
    constexpr std::array sentences{"The evidence supports the claim", "The evidence refutes the claim",
                                   "The evidence does not settle the claim", "The sources disagree about the claim"};
    return sentences.at(static_cast<std::size_t>(result.verdict));
}

QLayout* headline(const CheckResult& result) {
    QLabel* sentence = paragraph(sentenceOf(result), "headline");
    sentence->setAccessibleName("Verdict");
    auto* row = new QHBoxLayout;
    row->addWidget(new IconView(26, result.passages.empty() ? icon("info") : verdictIcon(result.verdict)));
    row->addWidget(sentence, 1);
    return row;
}

QLayout* probabilityBars(const Probabilities& probabilities) {
    auto* grid = new QGridLayout;
    grid->setContentsMargins(6, 0, 0, 4);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(2, 1);
    for (int row = 0; const float probability : probabilities) {
        const Label label = allLabels.at(row);
        const QString name = verdictName(verdictOf(label));
        QLabel* figure = plainLabel(percent(probability));
        figure->setAccessibleName(name + " probability");
        figure->setToolTip(
            plainToolTip("How likely the model finds this verdict, going by the first passage below, if any."));
        grid->addWidget(new IconView(14, verdictIcon(verdictOf(label))), row, 0);
        grid->addWidget(plainLabel(name, "muted"), row, 1);
        grid->addWidget(new ProbabilityBar(label, probability), row, 2);
        grid->addWidget(figure, row++, 3, Qt::AlignRight);
    }
    return grid;
}

QWidget* passageCard(const JudgedPassage& passage, const QString& part) {
    auto* card = new QFrame;
    setRole(card, "inset");
    const Verdict verdict = verdictOf(passage.verdict);
    auto* header = new QHBoxLayout;
    header->setSpacing(6);
    header->addWidget(new IconView(14, verdictIcon(verdict)));
    header->addWidget(
        plainLabel(verdictName(verdict) + ' ' + percent(passage.probabilities.at(indexOf(passage.verdict))), "field"));
    header->addWidget(new ElidedLabel("·  " + QString::fromStdString(passage.source), "muted"), 1);
    header->addWidget(plainLabel(part, "field"));
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(12, 8, 12, 9);
    column->setSpacing(3);
    column->addLayout(header);
    column->addWidget(paragraph(QString::fromStdString(passage.text).trimmed()));
    return card;
}

void addPassages(QVBoxLayout& column, const CheckResult& result) {
    constexpr std::size_t mostShown = 50;
    const std::vector<JudgedPassage>& passages = result.passages;
    auto otherSide = passages.end();
    if (result.verdict == Verdict::Conflicting) {
        otherSide = std::ranges::find_if(passages, [&](const JudgedPassage& passage) {
            return passage.verdict != Label::Neutral && passage.verdict != passages.front().verdict;
        });
    }
    const char* first = result.verdict == Verdict::Neutral ? "Closest passage" : "Deciding passage";
    column.addWidget(passageCard(passages.front(), otherSide == passages.end() ? first : "One side"));
    std::size_t shown = 1;
    if (otherSide != passages.end()) {
        column.addWidget(passageCard(*otherSide, "The other side"));
        ++shown;
    }
    for (auto passage = passages.begin() + 1; passage != passages.end() && shown < mostShown; ++passage) {
        if (passage != otherSide) {
            column.addWidget(passageCard(*passage, {}));
            ++shown;
        }
    }
    if (shown < passages.size()) {
        column.addWidget(paragraph(
            QString("These are the strongest %1 of the %2 passages that were judged.").arg(shown).arg(passages.size()),
            "muted"));
    }
}

}  // namespace

QWidget* makeVerdictView(const CheckResult& result) {
    auto* view = new QWidget;
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(headline(result));
    if (result.verdict == Verdict::Conflicting) {
        // One passage's bars would look like a verdict for its side.
        column->addWidget(
            paragraph("One passage supports it and another refutes it. Weigh their sources yourself.", "muted"));
    } else {
        column->addLayout(probabilityBars(result.probabilities));
    }
    for (const std::string& warning : result.warnings) {
        auto* message = new InlineMessage;
        column->addWidget(message);
        message->showWarning(QString::fromStdString(warning));
    }
    if (!result.passages.empty()) {
        addPassages(*column, result);
    }
    column->addStretch();
    return view;
}

}  // namespace li4::ui
