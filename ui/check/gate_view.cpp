#include "ui/check/gate_view.h"

#include <QButtonGroup>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace li4::ui {

namespace {

struct GateGuide {
    double low;
    double high;
    const char* meaning;
};

/// In the order of gateNames.
constexpr std::array<GateGuide, gateNames.size()> guides{{
    {0, 1, "What the conflict gate listens to: near 1, the text being filtered; near 0, the text it is compared with."},
    {-1, 1,
     "The contrast between the text being filtered and the text it is compared with. Near 0, there is no signal."},
    {0, 1, "How far the refine gate is open. The lower it is, the more the conflict gate counts instead."},
    {-1, 1, "What the text being filtered has in common with its context. Near 0, there is no signal."},
    {-2, 2, "The refine gate plus a share of the conflict gate: the signal from which the output is made."},
    {-1, 1, "What each channel is multiplied by: near 1 it is kept, near 0 it is dropped, and below 0 it is reversed."},
}};

const QString chosenGateKey = "check/gate";

QString nameAt(int index) {
    return QString::fromStdString(std::string(gateNames.at(index)));
}

}  // namespace

GateView::GateView(AppContext& context) : choice_(new QButtonGroup(this)), stack_(new QStackedWidget) {
    auto* chooser = new QHBoxLayout;
    chooser->setSpacing(2);
    chooser->addWidget(plainLabel("Gates", "heading"));
    chooser->addSpacing(12);
    const QString saved = context.settings().value(chosenGateKey, "output").toString();
    for (int index = 0; const GateGuide& guide : guides) {
        auto* button = new QToolButton;
        setRole(button, "segment");
        button->setText(nameAt(index));
        button->setAccessibleName("Gate " + nameAt(index));
        button->setToolTip(plainToolTip(guide.meaning));
        button->setCheckable(true);
        choice_->addButton(button, index);
        button->setChecked(index == 0 || nameAt(index) == saved);
        chooser->addWidget(button);
        ++index;
    }
    chooser->addSpacing(12);
    chooser->addWidget(meaning_, 1);
    connect(choice_, &QButtonGroup::idClicked, this, [this, &context](int index) {
        context.settings().setValue(chosenGateKey, nameAt(index));
        draw();
    });

    map_->setExplanation(
        "A row is one call of the gate module: each round filters the evidence and the question, and the claim is then "
        "filtered by each. A column is a channel, one of the numbers that describe a text. Channels are not words.");
    distribution_->setExplanation("How many of the heat map's cells have each value.");
    auto* plots = new QSplitter;
    plots->addWidget(map_);
    plots->addWidget(distribution_);
    plots->setSizes({3000, 1000});
    context.remember("check/plots", plots);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(chooser);
    column->addWidget(plots, 1);
    stack_->addWidget(content);
    stack_->addWidget(empty_);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(stack_);
    clear();
}

void GateView::setGates(std::vector<GateValues> gates) {
    gates_ = std::move(gates);
    if (gates_.empty()) {
        empty_->setText(
            "This model has no gates",
            "It reaches its verdict without the gated rounds of LI4. Choose the starter model to see them.");
        stack_->setCurrentWidget(empty_);
        return;
    }
    draw();
    stack_->setCurrentIndex(0);
}

void GateView::clear() {
    empty_->setText("The gates appear here",
                    "After a check, see what the model kept and dropped of the claim, the evidence and the question, "
                    "round by round.");
    stack_->setCurrentWidget(empty_);
}

void GateView::draw() {
    constexpr int bins = 25;
    const int index = choice_->checkedId();
    const GateGuide& guide = guides.at(index);
    const QString valueTitle = "Value of " + nameAt(index);
    Plot map{.x = {.title = "Channel", .wholeNumbers = true},
             .y = {"Call"},
             .heatMap = HeatMap{.valueTitle = valueTitle, .low = guide.low, .high = guide.high}};
    std::vector<float> all;
    for (const GateValues& gate : gates_) {
        if (gate.gate == gateNames.at(index)) {
            map.y.categories << QString::fromStdString(gate.call);
            map.heatMap->rows.push_back(gate.values);
            all.insert(all.end(), gate.values.begin(), gate.values.end());
        }
    }
    meaning_->setText(guide.meaning);
    map_->setPlot(std::move(map));
    distribution_->setPlot({.x = {valueTitle},
                            .y = {.title = "Cells", .wholeNumbers = true},
                            .series = {histogram(all, guide.low, guide.high, bins)}});
}

}  // namespace li4::ui
