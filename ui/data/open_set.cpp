#include "ui/data/open_set.h"

#include <algorithm>

#include "ui/data/controls.h"

namespace li4::ui {

namespace {

const QString settingsKey = "data/set";

}  // namespace

OpenSet::OpenSet(AppContext& context) : context_(context) {
    connect(&context, &AppContext::dataSetsChanged, this, &OpenSet::refresh);
}

void OpenSet::open(const std::string& name) {
    context_.settings().setValue(settingsKey, qt(name));
    refresh();
}

void OpenSet::refresh() {
    const std::optional<DataSet> before = set_;
    try {
        sets_ = DataStore(context_.workspace()).sets();
        const std::string name = context_.settings().value(settingsKey).toString().toStdString();
        const auto named = std::ranges::find(sets_, name, &DataSet::name);
        set_ = sets_.empty() ? std::nullopt : std::optional(named == sets_.end() ? sets_.front() : *named);
        history_ = set_ ? DataEditor(context_.workspace(), *set_).history() : DataHistory();
    } catch (const std::exception& error) {
        emit failed(error.what());
    }
    emit setsChanged();
    if (!set_) {
        return;
    }
    if (!before || before->id != set_->id) {
        filter_ = {};
        emit opened();
        emit filterChanged();
    } else if (before->version == set_->version) {
        return;
    }
    emit changed();
    findRows(false);
    const auto count = [workspace = context_.workspace(), set = *set_](const Task& task) {
        return summarise(selectionOf(workspace, set, task).examples());
    };
    summaryCall_.start(Lane::Files, "Counting", count,
                       {[this](const DataSummary& summary) { emit summarised(summary); }, reportFailure()});
}

void OpenSet::setFilter(const RowFilter& filter) {
    if (set_ && filter != filter_) {
        filter_ = filter;
        emit filterChanged();
        findRows(!filter.query.search.empty() && filter.repeated == RowFilter::Repeated::Any &&
                 std::holds_alternative<std::monostate>(filter.query.sortBy));
    }
}

void OpenSet::findRows(bool firstRowsFirst) {
    const auto find = [this, firstRowsFirst, workspace = context_.workspace(), set = *set_, filter = filter_](
                          const Task& task, const Post& post) {
        if (firstRowsFirst) {
            constexpr int screenful = 40;
            RowFilter first = filter;
            first.query.limit = screenful;
            std::vector<RowNumber> rows = selectRows(workspace, set, first, task);
            if (rows.size() < screenful) {
                return rows;
            }
            post([this, rows] { emit rowsFound(rows, false); });
        }
        return selectRows(workspace, set, filter, task);
    };
    rowsCall_.start(Lane::Interactive, "Searching", find,
                    {[this](const std::vector<RowNumber>& rows) { emit rowsFound(rows, true); }, reportFailure()});
}

void OpenSet::change(const std::function<void(DataEditor&)>& work) {
    const auto edit = [work, workspace = context_.workspace(), set = *set_](const Task& /*task*/) {
        DataEditor editor(workspace, set);
        work(editor);
    };
    jobs_.run(this, Lane::Interactive, "Saving", edit, {[this] { emit context_.dataSetsChanged(); }, reportFailure()});
}

std::function<void(const QString&)> OpenSet::reportFailure() {
    return [this](const QString& message) { emit failed(message); };
}

}  // namespace li4::ui
