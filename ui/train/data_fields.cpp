#include "ui/train/data_fields.h"

#include <QFileInfo>

#include "core/workspace/data_store.h"
#include "ui/train/form_parts.h"
#include "ui/widgets/file_choosers.h"

namespace li4::ui {

namespace {

std::map<QString, QStringList> readSplits(const Workspace& workspace) {
    std::map<QString, QStringList> splits;
    const DataStore store(workspace);
    for (const DataSet& set : store.sets()) {
        QStringList& names = splits[QString::fromStdString(set.name)];
        for (const SplitSize& split : store.splits(set)) {
            names << QString::fromStdString(split.name);
        }
        names.removeAll("");
    }
    return splits;
}

}  // namespace

DataFields::DataFields(AppContext& context) : context_(context), reading_(context.jobs()) {
    train_.reference = QString::fromStdString(sampleDataName);
    auto* grid = new FieldGrid(this);
    grid->addWide("Training data", train_.box, "The rows to learn from. Of data with splits, the train split.");
    grid->add("Dev data", dev_.box,
              "Picks the best epoch. Automatic is the training data's dev split, or else a tenth of it, held out.");
    grid->add("Test data", test_.box, "Scored once, at the best epoch. Runs are compared on it.");
    for (Field* field : {&train_, &dev_, &test_}) {
        field->reference = context.settings().value(field->key, field->reference).toString();
        fill(*field);
        connect(field->box, &QComboBox::activated, this, [this, field](int item) { pick(*field, item); });
    }
    setFocusProxy(train_.box);
    connect(&context, &AppContext::dataSetsChanged, this, &DataFields::readSets);
}

void DataFields::applyTo(Plan& plan) const {
    plan.train = train_.reference.toStdString();
    plan.dev = dev_.reference.toStdString();
    plan.test = test_.reference.toStdString();
}

void DataFields::showEvent(QShowEvent* /*event*/) {
    readSets();
}

void DataFields::readSets() {
    if (!isVisible()) {
        return;
    }
    const auto show = [this](std::map<QString, QStringList> splits) {
        splits_ = std::move(splits);
        for (Field* field : {&train_, &dev_, &test_}) {
            fill(*field);
        }
    };
    // The estimate meets the same failure, and reports it.
    reading_.start(Lane::Files, "Listing the data sets",
                   [workspace = context_.workspace()](const Task&) { return readSplits(workspace); }, {.done = show});
}

void DataFields::fill(Field& field) const {
    const bool training = &field == &train_;
    QStringList references;
    for (const auto& [set, splits] : splits_) {
        // To score on a whole set that has splits would be to score on its training rows.
        if (training || splits.isEmpty()) {
            references << set;
        }
        for (const QString& split : splits) {
            if (split != "train") {
                references << set + ':' + split;
            }
        }
    }
    if (!field.reference.isEmpty() && !references.contains(field.reference)) {
        references << field.reference;
    }
    field.box->clear();
    if (!training) {
        field.box->addItem(field.fallback, "");
    }
    for (const QString& reference : references) {
        field.box->addItem(reference.startsWith('/') ? QFileInfo(reference).fileName() : reference, reference);
        field.box->setItemData(field.box->count() - 1, plainToolTip(reference), Qt::ToolTipRole);
    }
    field.box->addItem("A file…");
    field.box->setCurrentIndex(field.box->findData(field.reference));
    fitPopup(field.box);
}

void DataFields::pick(Field& field, int item) {
    if (const QVariant reference = field.box->itemData(item); reference.isValid()) {
        choose(field, reference.toString());
        return;
    }
    fill(field);
    chooseFile(this, field.box->accessibleName(), {}, {}, [this, &field](const QString& path) { choose(field, path); });
}

void DataFields::choose(Field& field, const QString& reference) {
    const auto set = [this](Field& which, const QString& value) {
        which.reference = value;
        context_.settings().setValue(which.key, value);
        fill(which);
    };
    if (&field == &train_ && reference != train_.reference) {
        // The splits of the data before go with it.
        for (Field* other : {&dev_, &test_}) {
            if (other->reference.startsWith(train_.reference + ':')) {
                set(*other, "");
            }
        }
        if (test_.reference.isEmpty() && splits_.contains(reference) && splits_.at(reference).contains("test")) {
            set(test_, reference + ":test");
        }
    }
    set(field, reference);
    emit edited();
}

}  // namespace li4::ui
