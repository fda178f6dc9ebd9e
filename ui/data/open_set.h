#pragma once

#include <QObject>

#include "core/data/selection.h"
#include "core/data/summary.h"
#include "core/workspace/data_editor.h"
#include "ui/shell/app_context.h"

namespace li4::ui {

/// The data set on view with its filter. Fetches what the page shows, and again whenever the set changes.
class OpenSet : public QObject {
    Q_OBJECT

public:
    explicit OpenSet(AppContext& context);

    [[nodiscard]] AppContext& context() const { return context_; }
    [[nodiscard]] const std::vector<DataSet>& sets() const { return sets_; }
    /// Absent while the workspace has none.
    [[nodiscard]] const std::optional<DataSet>& set() const { return set_; }
    [[nodiscard]] const RowFilter& filter() const { return filter_; }
    [[nodiscard]] const DataHistory& history() const { return history_; }

    void open(const std::string& name);
    /// Notices what another page or process has changed.
    void refresh();
    void setFilter(const RowFilter& filter);
    /// Runs on a worker thread, after the changes asked for before it.
    void change(const std::function<void(DataEditor&)>& work);

signals:
    void setsChanged();
    /// Another set is on view, without a filter.
    void opened();
    /// The set on view has another version.
    void changed();
    void filterChanged();
    /// A search may announce its first rows before it is complete.
    void rowsFound(const std::vector<li4::RowNumber>& rows, bool complete);
    void summarised(const li4::DataSummary& summary);
    void failed(const QString& message);

private:
    void findRows(bool firstRowsFirst);
    [[nodiscard]] std::function<void(const QString&)> reportFailure();

    AppContext& context_;
    std::vector<DataSet> sets_;
    std::optional<DataSet> set_;
    RowFilter filter_;
    DataHistory history_;
    /// Threads of its own, so that the table never waits for a download, an import or a model.
    JobRunner jobs_;
    LatestCall rowsCall_{jobs_};
    LatestCall summaryCall_{jobs_};
};

}  // namespace li4::ui
