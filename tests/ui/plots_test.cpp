#include <QTest>

#include "base/files.h"
#include "tests/support/files.h"
#include "tests/ui/support/suite.h"
#include "ui/plots/plot_widget.h"
#include "ui/theme/theme.h"

using namespace li4;
using namespace li4::ui;

namespace {

Plot linePlot(std::vector<PlotPoint> points) {
    return {.x = {"k"}, .y = {"Accuracy (%)"}, .series = {{.name = "=run, \"1\"", .points = std::move(points)}}};
}

Plot mapPlot(std::vector<std::vector<float>> rows) {
    return {
        .x = {"Channel"}, .y = {.title = "Call", .categories = {"a", "b"}}, .heatMap = {{"Value", std::move(rows)}}};
}

/// Shows the plot, and returns how it looks.
QImage draw(PlotWidget& widget, const Plot& plot) {
    widget.resize(500, 300);
    widget.show();
    widget.setPlot(plot);
    QTest::qWait(1);
    return widget.canvas().grab().toImage();
}

}  // namespace

class PlotsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlotShowsThatItHasTheKeys() {
        Theme::instance().choose(Theme::Choice::System);  // Applies the stylesheet, which draws the ring.
        PlotWidget widget("Plot");
        const QImage before = draw(widget, linePlot({{2, 60}}));
        widget.activateWindow();
        widget.canvas().setFocus();
        QTRY_VERIFY(widget.canvas().hasFocus());
        QCOMPARE(draw(widget, widget.plot()).pixelColor(100, 0), colours().accentText);
        widget.canvas().clearFocus();
        QCOMPARE(draw(widget, widget.plot()), before);
    }

    void everyFinitePointIsDrawnWhateverLiesBesideIt() {
        const double nan = qQNaN();
        PlotWidget widget("Plot");
        for (const auto& points : std::vector<std::vector<PlotPoint>>{{},
                                                                      {{2, 60}},
                                                                      {{nan, nan, nan}},
                                                                      {{0, nan}, {2, 60, nan}, {nan, 1}, {3, qInf()}},
                                                                      {{2, 60, 5}, {0, 0}}}) {
            const QImage image = draw(widget, linePlot(points));
            QVERIFY(widget.canvas().view().isValid());
            for (const PlotPoint& point : points) {
                if (isDrawn(point)) {
                    const QPoint position = widget.canvas().positionOf({point.x, point.y}).toPoint();
                    QCOMPARE(image.pixelColor(position - QPoint(0, 1)), seriesColour(0));
                }
            }
        }
    }

    void aHeatMapColoursEachCellAndLeavesNanBlank() {
        PlotWidget widget("Plot");
        const auto colourAt = [&](const Plot& plot, QPointF cell) {
            const QImage image = draw(widget, plot);
            return image.pixelColor(widget.canvas().positionOf(cell).toPoint());
        };
        const QColor full = colourAt(mapPlot({{1}}), {0, 0});
        QVERIFY(full != colours().surface);
        const Plot plot = mapPlot({{0, 1}, {1, std::numeric_limits<float>::quiet_NaN()}});
        QCOMPARE(colourAt(plot, {0.6, 0.4}), full);
        QVERIFY(colourAt(plot, {0.4, 0.4}) != full);
        QCOMPARE(colourAt(plot, {1, 1}), colours().surface);
        QCOMPARE(widget.canvas().hoverText(widget.canvas().positionOf({0, 1})), "Call: b\nChannel: 0\nValue: 1");
        QTest::keyClick(&widget.canvas(), Qt::Key_Minus);
        QCOMPARE(widget.canvas().view(), QRectF(-0.5, -0.5, 2, 2));
        QCOMPARE(colourAt(mapPlot({}), {0.2, 0.2}), colours().surface);
    }

    void theAxesFillTheWidgetWithAndWithoutALegend() {
        PlotWidget widget("Plot");
        Plot plot = linePlot({{0, 0}, {1, 1}});
        for (int count = 1; count <= 3; ++count) {
            draw(widget, plot);
            const QPointF span = widget.canvas().positionOf({1, 0}) - widget.canvas().positionOf({0, 1});
            QVERIFY(span.x() > 0.7 * widget.width() && span.y() > 0.5 * widget.height());
            plot.series.push_back(plot.series.front());
        }
    }

    void hoveringNamesTheNearestPoint() {
        PlotWidget widget("Plot");
        draw(widget, linePlot({{0, 60}, {3, 65.25, 1.5}}));
        const PlotCanvas& canvas = widget.canvas();
        QCOMPARE(canvas.hoverText(canvas.positionOf({2.98, 65.2})), "=run, \"1\"\nk: 3\nAccuracy (%): 65.25 ± 1.5");
        QCOMPARE(canvas.hoverText(canvas.positionOf({0, 65})), "");
    }

    void aZoomOutlastsNewPointsUntilItIsReset() {
        PlotWidget widget("Plot");
        draw(widget, linePlot({{0, 0}, {1, 1}}));
        QTest::keyClick(&widget.canvas(), Qt::Key_Plus);
        const QRectF zoomed = widget.canvas().view();
        QVERIFY(zoomed.width() < 1);
        draw(widget, linePlot({{0, 0}, {9, 9}}));
        QCOMPARE(widget.canvas().view(), zoomed);
        QTest::keyClick(&widget.canvas(), Qt::Key_0);
        QVERIFY(widget.canvas().view().contains(9, 9));
    }

    void aHistogramCountsEveryNumberOnce() {
        const std::vector<float> values{-3, 0, 0.49F, 0.5F, 1, std::numeric_limits<float>::quiet_NaN()};
        QCOMPARE(toCsv({.series = {histogram(values, 0, 1, 2)}}).split('\n').mid(1, 2),
                 QByteArrayList({"\"\",0.25,3,0", "\"\",0.75,2,0"}));
    }

    void savesEachFormatAndReportsAFailure() {
        const test::TempFolder folder;
        PlotWidget widget("Plot");
        draw(widget, linePlot({{1, 62.5, 0.25}, {2, qQNaN()}}));
        const auto saved = [&](const char* name) {
            widget.save((folder.path() / name).c_str());
            return QByteArray::fromStdString(readFile(folder.path() / name));
        };
        QCOMPARE(saved("a.csv"),
                 "\"Series\",\"k\",\"Accuracy (%)\",\"Error\"\n"
                 "\"'=run, \"\"1\"\"\",1,62.5,0.25\n"
                 "\"'=run, \"\"1\"\"\",2,,0\n");
        const QImage image = QImage::fromData(saved("a.png"));
        QCOMPARE(image.size(), widget.canvas().size() * 2);
        QCOMPARE(image.pixelColor(widget.canvas().positionOf({1, 62.5}).toPoint() * 2), seriesColour(0));
        const QByteArray pdf = saved("a.PDF");
        QVERIFY(pdf.startsWith("%PDF") && pdf.trimmed().endsWith("%%EOF"));
        widget.save((folder.path() / "missing/a.png").c_str());
        QVERIFY(widget.findChildren<QLabel*>().last()->text().startsWith("Cannot write"));
    }
};

LI4_UI_TEST(PlotsTest);

#include "plots_test.moc"
