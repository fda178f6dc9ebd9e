#include "ui/train/run_table_model.h"

#include <QDateTime>

#include <algorithm>

#include "ui/theme/icons.h"
#include "ui/train/formats.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/number_texts.h"

namespace li4::ui {

namespace {

struct Cell {
    QString text;
    std::optional<double> order;  ///< By default, a cell sorts by its text.
};

Cell words(std::string_view text) {
    return {QString::fromUtf8(text)};
}

Cell stateOf(const Training& /*training*/, const Run& run) {
    const QString name = QString::fromUtf8(nameOf(run.state));
    return {name.front().toUpper() + name.sliced(1)};
}

Cell number(double value) {
    return {QString::number(value, 'g', 10), value};
}

Cell score(const std::optional<Metrics>& metrics, double Metrics::* value) {
    return metrics ? Cell{percentText(*metrics.*value), *metrics.*value} : Cell{{}, -1};
}

Cell duration(const Training& /*training*/, const Run& run) {
    const qint64 seconds = qRound64(run.seconds);
    const QString text =
        QString::number(seconds / 3600) + QTime(0, 0).addSecs(static_cast<int>(seconds % 3600)).toString(":mm:ss");
    return {run.seconds > 0 ? text : QString(), run.seconds};
}

Cell started(const Training& training, const Run& /*run*/) {
    const QDateTime time = QDateTime::fromString(QString::fromStdString(training.created), Qt::ISODate);
    return {time.toLocalTime().toString("yyyy-MM-dd HH:mm")};
}

struct Column {
    const char* title;
    int width;
    const char* explanation;
    Cell (*cell)(const Training&, const Run&);
    bool fitted = false;  ///< Its width is then the most that it takes.
};

#define LI4_CELL(value) \
    []([[maybe_unused]] const Training& of, [[maybe_unused]] const Run& run) -> Cell { return value; }

constexpr std::array columns{
    Column{"Run", 236, "Tick runs to overlay their curves", LI4_CELL(words(run.variant.name)), true},
    Column{"State", 120, "Interrupted and cancelled runs can be resumed", stateOf, true},
    Column{"Dev", 62, "Accuracy on the dev data, at the best epoch", LI4_CELL(score(run.dev, &Metrics::accuracy))},
    Column{"Test", 62, "Accuracy on the test data, at the best epoch", LI4_CELL(score(run.test, &Metrics::accuracy))},
    Column{"Macro-F1", 84, "The mean of the labels' F1, on the test data or else on dev",
           LI4_CELL(score(run.test ? run.test : run.dev, &Metrics::macroF1))},
    Column{"Head", 168, "What reads the encoder's output", LI4_CELL(words(run.variant.head.description())), true},
    Column{"Seed", 58, "Decides the head's start, the order of rows and dropout", LI4_CELL(number(run.variant.seed))},
    Column{"Data", 220, "The training data", LI4_CELL(words(of.train.name)), true},
    Column{"Data version", 156, "Changes whenever the rows do", LI4_CELL(words(of.train.version))},
    Column{"Scored on", 160, "The test data, or else the dev data", LI4_CELL(words(of.scoredOn().name))},
    Column{"Encoder", 170, "The model that training started from", LI4_CELL({encoderText(of.plan.encoder)})},
    Column{"Learns", 104, "Which weights change", LI4_CELL({learningText(of.plan)})},
    Column{"Epochs", 70, "Passes over the data, at most", LI4_CELL(number(of.plan.recipe.epochs))},
    Column{"Best epoch", 92, "The one with the best dev accuracy, whose weights are kept",
           LI4_CELL(run.bestEpoch > 0 ? number(static_cast<double>(run.bestEpoch)) : Cell({}, 0))},
    Column{"Batch", 62, "Rows in a step", LI4_CELL(number(static_cast<double>(of.plan.recipe.rowsPerStep())))},
    Column{"Head rate", 86, "The head's learning rate", LI4_CELL(number(of.plan.recipe.headRate))},
    Column{"Encoder rate", 104, "The encoder's learning rate",
           LI4_CELL(of.plan.frozen ? Cell({}, 0) : number(of.plan.recipe.encoderRate))},
    Column{"Time", 74, "Spent on training, as hours, minutes and seconds", duration},
    Column{"Started", 132, "When it joined the queue", started},
    Column{"Message", 420, "Why the run stopped, or what is wrong with its model", LI4_CELL(words(run.message))}};

#undef LI4_CELL

constexpr int stateColumn = 1;

QColor stateColour(const Run& run) {
    if (run.state == RunState::Failed) {
        return colours().error;
    }
    if (run.state == RunState::Interrupted || !run.message.empty()) {
        return colours().warning;
    }
    return run.state == RunState::Running ? colours().accentText : colours().muted;
}

/// Without parsing a date for each comparison.
double startOrder(const RunRow& row) {
    const std::vector<Run>& runs = row.training->runs;
    return static_cast<double>(runs.front().id) -
           static_cast<double>(row.run - runs.data()) / static_cast<double>(runs.size());
}

}  // namespace

int RunTableModel::columnWidth(int column, const QFontMetrics& font) const {
    constexpr int padding = 22;
    constexpr int roomForMark = 24;
    const Column& spec = columns.at(column);
    if (!spec.fitted) {
        return spec.width;
    }
    int needed = font.horizontalAdvance(spec.title) + roomForMark;
    for (const RunRow& row : rows_) {
        const bool marked = column == 0 || (column == stateColumn && !row.run->message.empty());
        needed = std::max(needed,
                          font.horizontalAdvance(spec.cell(*row.training, *row.run).text) + (marked ? roomForMark : 0));
    }
    return std::min(needed + padding, spec.width);
}

int RunTableModel::startedColumn() {
    return static_cast<int>(std::ranges::find(columns, &started, &Column::cell) - columns.begin());
}

void RunTableModel::setTrainings(std::shared_ptr<const std::vector<Training>> trainings) {
    if (trainings == trainings_) {
        return;
    }
    std::map<std::int64_t, RunRow> fresh;
    for (const Training& training : *trainings) {
        for (const Run& run : training.runs) {
            fresh[run.id] = {&training, &run};
        }
    }
    const auto alive = std::exchange(trainings_, std::move(trainings));
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (!fresh.contains(rows_[row].run->id)) {
            beginRemoveRows({}, row, row);
            rows_.erase(rows_.begin() + row);
            endRemoveRows();
        }
    }
    for (RunRow& row : rows_) {
        row = fresh.extract(row.run->id).mapped();
    }
    announceAll(columnCount() - 1);
    if (!fresh.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(fresh.size()) - 1);
        for (const auto& [id, row] : fresh) {
            rows_.push_back(row);
        }
        endInsertRows();
    }
}

void RunTableModel::setPaused(const std::string& trainingName) {
    if (std::exchange(paused_, trainingName) != trainingName) {
        announceAll(stateColumn);
    }
}

void RunTableModel::untickAll() {
    ticked_.clear();
    announceAll(0, {Qt::CheckStateRole});
}

void RunTableModel::announceAll(int lastColumn, const QList<int>& roles) {
    if (!rows_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, lastColumn), roles);
    }
}

int RunTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RunTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns.size());
}

QVariant RunTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const RunRow& row = rows_.at(index.row());
    const bool state = index.column() == stateColumn;
    const bool paused = state && row.run->state == RunState::Running && row.training->plan.name == paused_;
    const auto cell = [&] {
        return paused ? words("Paused") : columns.at(index.column()).cell(*row.training, *row.run);
    };
    const bool flagged = state && !row.run->message.empty();
    switch (role) {
        case Qt::DisplayRole:
            return cell().text;
        case Qt::ToolTipRole:
            return plainToolTip(flagged ? QString::fromStdString(row.run->message) : cell().text);
        case Qt::UserRole: {
            const Cell shown = index.column() == startedColumn() ? Cell{{}, startOrder(row)} : cell();
            return shown.order ? QVariant(*shown.order) : QVariant(shown.text);
        }
        case Qt::CheckStateRole:
            return index.column() == 0 ? QVariant(ticked(row) ? Qt::Checked : Qt::Unchecked) : QVariant();
        case Qt::ForegroundRole:
            return state ? QVariant(stateColour(*row.run)) : QVariant();
        case Qt::DecorationRole:
            return flagged ? QVariant(icon("warning", &Colours::warning)) : QVariant();
        default:
            return {};
    }
}

QVariant RunTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    return QString(role == Qt::DisplayRole ? columns.at(section).title : columns.at(section).explanation);
}

Qt::ItemFlags RunTableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == 0);
}

bool RunTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() != 0 || role != Qt::CheckStateRole) {
        return false;
    }
    const std::int64_t id = rows_.at(index.row()).run->id;
    if (value.toInt() == Qt::Checked) {
        ticked_.insert(id);
    } else {
        ticked_.erase(id);
    }
    emit dataChanged(index, index, {role});
    return true;
}

}  // namespace li4::ui
