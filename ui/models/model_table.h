#pragma once

#include <QAbstractTableModel>
#include <QHash>

#include "core/library/model_details.h"

namespace li4::ui {

/// A list of models, a row each.
class ModelTable : public QAbstractTableModel {
public:
    enum Column { Name, Kind, Languages, Licence, Size, Status, Columns };

    using QAbstractTableModel::QAbstractTableModel;

    void setModels(std::vector<ModelDetails> models);
    [[nodiscard]] const ModelDetails& at(int row) const { return models_.at(row); }
    /// -1 if there is none.
    [[nodiscard]] int rowOf(const QString& name) const;
    /// Shown in place of the model's status, until it is set to nothing.
    void setActivity(const QString& name, const QString& activity);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString text(const ModelDetails& model, int column) const;

    std::vector<ModelDetails> models_;
    QHash<QString, QString> activities_;
};

/// A hub model's name without its owner. The name of a workspace model is whole, whatever it holds.
QString shortName(const ModelDetails& model);

}  // namespace li4::ui
