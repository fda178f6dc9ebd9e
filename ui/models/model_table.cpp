#include "ui/models/model_table.h"

#include <algorithm>

#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

namespace li4::ui {

QString shortName(const ModelDetails& model) {
    return QString::fromStdString(model.name).section('/', model.inWorkspace ? 0 : -1);
}

void ModelTable::setModels(std::vector<ModelDetails> models) {
    beginResetModel();
    models_ = std::move(models);
    endResetModel();
}

int ModelTable::rowOf(const QString& name) const {
    const auto found = std::ranges::find(models_, name.toStdString(), &ModelDetails::name);
    return found == models_.end() ? -1 : static_cast<int>(found - models_.begin());
}

void ModelTable::setActivity(const QString& name, const QString& activity) {
    activities_[name] = activity;
    if (const int row = rowOf(name); row >= 0) {
        emit dataChanged(index(row, Status), index(row, Status));
    }
}

int ModelTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(models_.size());
}

int ModelTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Columns;
}

QString ModelTable::text(const ModelDetails& model, int column) const {
    const QString activity = activities_.value(QString::fromStdString(model.name));
    switch (column) {
        case Name:
            return shortName(model) + (model.isDefault ? "  ·  default" : "");
        case Kind:
            return QString::fromStdString(model.kindText());
        case Languages:
            return QString::fromStdString(model.card.languages);
        case Licence:
            return QString::fromStdString(model.card.licence);
        case Size:
            return model.bytes > 0 ? QString::fromStdString(sizeText(model.bytes)) : QString();
        default:
            return activity.isEmpty() ? QString::fromStdString(model.statusText()) : activity;
    }
}

QVariant ModelTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ModelDetails& model = at(index.row());
    if (role == Qt::DisplayRole) {
        return text(model, index.column());
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(index.column() == Name ? QString::fromStdString(model.name) : text(model, index.column()));
    }
    if (role == Qt::TextAlignmentRole && index.column() == Size) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    if (role != Qt::ForegroundRole || index.column() == Name) {
        return {};
    }
    if (index.column() == Status && !model.problem.empty()) {
        return colours().error;
    }
    return index.column() == Status && model.installed ? colours().accentText : colours().muted;
}

QVariant ModelTable::headerData(int section, Qt::Orientation orientation, int role) const {
    static const QStringList titles{"Model", "Kind", "Languages", "Licence", "Size", "Status"};
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && section == Size) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

}  // namespace li4::ui
