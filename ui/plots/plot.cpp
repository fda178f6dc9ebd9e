#include "ui/plots/plot.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace li4::ui {

namespace {

std::optional<QString> categoryAt(const Axis& axis, double value) {
    const bool named = value >= 0 && value < static_cast<double>(axis.categories.size()) && value == std::floor(value);
    return named ? std::optional(axis.categories.at(static_cast<qsizetype>(value))) : std::nullopt;
}

QString rounded(double value) {
    return std::abs(value) >= 1000 ? QString::number(value, 'f', 0) : QString::number(value, 'g', 4);
}

QString describe(const Axis& axis, double value) {
    return axis.title + ": " + categoryAt(axis, value).value_or(rounded(value));
}

/// A spreadsheet would run text that starts like a formula, unless an apostrophe comes first.
QString textCell(QString text) {
    if (!text.isEmpty() && QStringLiteral("=+-@\t\r").contains(text.front())) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

QString numberCell(double value, int digits = QLocale::FloatingPointShortest) {
    return std::isfinite(value) ? QString::number(value, 'g', digits) : QString();
}

QString cell(const Axis& axis, double value) {
    const auto category = categoryAt(axis, value);
    return category ? textCell(*category) : numberCell(value);
}

}  // namespace

bool isDrawn(const PlotPoint& point) {
    return std::isfinite(point.x) && std::isfinite(point.y);
}

bool Plot::empty() const {
    if (heatMap) {
        return std::ranges::all_of(heatMap->rows, [](const auto& row) { return row.empty(); });
    }
    return std::ranges::none_of(series, [](const Series& one) { return std::ranges::any_of(one.points, isDrawn); });
}

Series histogram(std::span<const float> values, double low, double high, int bins) {
    Series series{.kind = Series::Kind::Bars};
    if (bins < 1 || !std::isfinite(high - low) || high <= low) {
        return series;
    }
    const double width = (high - low) / bins;
    series.barWidth = 0.88 * width;
    for (int bin = 0; bin < bins; ++bin) {
        series.points.push_back({.x = low + (bin + 0.5) * width});
    }
    for (const float value : values) {
        if (!std::isnan(value)) {
            ++series.points.at(static_cast<std::size_t>(std::clamp((value - low) / width, 0.0, bins - 1.0))).y;
        }
    }
    return series;
}

QString describePoint(const Plot& plot, const Series& series, const PlotPoint& point) {
    return (series.name.isEmpty() ? "" : series.name + '\n') + describe(plot.x, point.x) + '\n' +
           describe(plot.y, point.y) + (point.error > 0 ? " ± " + rounded(point.error) : "");
}

QString describeCell(const Plot& plot, QPointF position) {
    const auto& rows = plot.heatMap->rows;
    const double row = std::floor(position.y() + 0.5);
    const double column = std::floor(position.x() + 0.5);
    if (row < 0 || row >= static_cast<double>(rows.size())) {
        return {};
    }
    const std::vector<float>& values = rows.at(static_cast<std::size_t>(row));
    if (column < 0 || column >= static_cast<double>(values.size())) {
        return {};
    }
    return describe(plot.y, row) + '\n' + describe(plot.x, column) + '\n' + plot.heatMap->valueTitle + ": " +
           rounded(values.at(static_cast<std::size_t>(column)));
}

QByteArray toCsv(const Plot& plot) {
    QString csv;
    const auto addRow = [&](const QStringList& cells) { csv += cells.join(',') + '\n'; };
    if (plot.heatMap) {
        constexpr int floatDigits = 7;
        addRow({textCell(plot.y.title), textCell(plot.x.title), textCell(plot.heatMap->valueTitle)});
        for (double row = 0; const std::vector<float>& values : plot.heatMap->rows) {
            for (double column = 0; const float value : values) {
                addRow({cell(plot.y, row), cell(plot.x, column++), numberCell(value, floatDigits)});
            }
            ++row;
        }
        return csv.toUtf8();
    }
    addRow({textCell("Series"), textCell(plot.x.title), textCell(plot.y.title), textCell("Error")});
    for (const Series& series : plot.series) {
        for (const PlotPoint& point : series.points) {
            addRow({textCell(series.name), cell(plot.x, point.x), cell(plot.y, point.y), numberCell(point.error)});
        }
    }
    return csv.toUtf8();
}

}  // namespace li4::ui
