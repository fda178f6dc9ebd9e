#include "ui/train/curve_view.h"

#include "ui/plots/plot_widget.h"

namespace li4::ui {

namespace {

using Topic = CurveView::Topic;

struct Measure {
    Topic topic;
    const char* title;
    const char* axis;
    const char* explanation;
    const char* whileEmpty;
    double scale;
    std::optional<double> (*value)(const CurvePoint&);
    bool perEpoch = false;
};

template <auto member>
std::optional<double> valueOf(const CurvePoint& point) {
    return point.*member;
}

constexpr const char* noSteps = "No steps yet";
constexpr const char* noEpoch = "After the first epoch";
constexpr const char* noGates = "For LI4 with a k of 1 or more";

constexpr std::array measures{
    Measure{Topic::Learning, "Training loss", "Loss", "How wrong the model is on the training rows. It should fall.",
            noSteps, 1, valueOf<&CurvePoint::loss>},
    Measure{Topic::Learning, "Dev accuracy", "Accuracy (%)",
            "The share of dev rows that get the right verdict. The best epoch's weights are kept.", noEpoch, 100,
            valueOf<&CurvePoint::devAccuracy>, true},
    Measure{Topic::Learning, "Dev macro-F1", "Macro-F1 (%)",
            "The mean of the labels' F1 scores. Unlike accuracy, it falls if a rare label is ignored.", noEpoch, 100,
            valueOf<&CurvePoint::devMacroF1>, true},
    Measure{Topic::Gates, "Saturated gates", "Share beyond ±0.99 (%)",
            "The share of output gates that are stuck at an end of their range, where they hardly learn.", noGates, 100,
            valueOf<&CurvePoint::gateSaturation>},
    Measure{Topic::Gates, "Spread over claims", "Standard deviation of a gate",
            "How much a channel's gate differs from claim to claim. Near 0, the gates ignore what they read.", noGates,
            1, valueOf<&CurvePoint::gateSpread>},
    Measure{Topic::Speed, "Learning rate", "Learning rate",
            "The size of the steps: the encoder's, or the head's if the encoder is frozen.", noSteps, 1,
            valueOf<&CurvePoint::learningRate>},
    Measure{Topic::Speed, "Throughput", "Rows a second", "How fast the training rows are learnt from.", noSteps, 1,
            valueOf<&CurvePoint::rowsPerSecond>},
    Measure{Topic::Speed, "Memory", "Memory (MB)", "In use on the device that trains.", noSteps, 1e-6,
            valueOf<&CurvePoint::memoryBytes>}};

/// The ticked runs come first, so that they keep their colours as the selection moves.
std::vector<const Run*> runsOf(const RunChoice& choice) {
    std::vector<const Run*> runs;
    runs.reserve(choice.ticked.size() + 1);
    for (const RunRow& row : choice.ticked) {
        runs.push_back(row.run);
    }
    if (choice.selected && std::ranges::count(runs, choice.selected->run) == 0) {
        runs.push_back(choice.selected->run);
    }
    return runs;
}

Series seriesOf(const Measure& measure, const Run& run, const RunReport::Curve& curve) {
    Series series{.name = QString::fromStdString(run.variant.name), .markers = measure.perEpoch};
    for (const CurvePoint& point : curve) {
        if (const std::optional<double> value = measure.value(point)) {
            series.points.push_back({point.epoch, *value * measure.scale});
        }
    }
    return series;
}

}  // namespace

CurveView::CurveView(Topic topic) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 6, 0, 0);
    row->setSpacing(16);
    for (std::size_t number = 0; number < measures.size(); ++number) {
        if (const Measure& measure = measures.at(number); measure.topic == topic) {
            PlotWidget* plot = plots_[number] = new PlotWidget(measure.title);
            plot->setExplanation(measure.explanation);
            row->addWidget(plot, 1);
        }
    }
}

Wanted CurveView::wants(const RunChoice& choice) const {
    Wanted wanted;
    for (const Run* run : runsOf(choice)) {
        wanted.curves.insert(run->id);
    }
    return wanted;
}

void CurveView::present(const RunReport& report, const RunChoice& choice) {
    const std::vector<const Run*> runs = runsOf(choice);
    std::vector<std::shared_ptr<const RunReport::Curve>> curves;
    for (const Run* run : runs) {
        if (!report.curves.contains(run->id)) {
            return;  // It is on its way, and the plots need not flash empty meanwhile.
        }
        curves.push_back(report.curves.at(run->id));
    }
    if (std::exchange(drawn_, curves) == curves) {
        return;
    }
    const bool stepped = std::ranges::any_of(curves, [](const auto& curve) { return !curve->empty(); });
    for (const auto& [number, widget] : plots_) {
        const Measure& measure = measures.at(number);
        Plot plot{
            .x = {.title = "Epoch"}, .y = {.title = measure.axis}, .emptyText = stepped ? measure.whileEmpty : noSteps};
        for (std::size_t index = 0; index < runs.size(); ++index) {
            plot.series.push_back(seriesOf(measure, *runs[index], *curves[index]));
            plot.series.back().colour = static_cast<int>(index);
        }
        std::erase_if(plot.series, [](const Series& series) { return series.points.empty(); });
        widget->setPlot(std::move(plot));
    }
}

}  // namespace li4::ui
