#pragma once

#include <QStandardItemModel>

#include "core/train/comparison.h"
#include "core/train/published.h"
#include "ui/widgets/table_view.h"

namespace li4::ui {

/// Scores as means over seeds, a row for each group of runs.
class GroupTable : public TableView {
public:
    /// Groups from several trainings also show their names, data and encoders, and can be sorted.
    enum class Scope { OneSweep, Workspace };

    GroupTable(const QString& name, Scope scope);

    void setGroups(const std::vector<RunGroup>& groups, const std::optional<Published>& published = {});

private:
    Scope scope_;
    QStandardItemModel* model_ = new QStandardItemModel(this);
};

}  // namespace li4::ui
