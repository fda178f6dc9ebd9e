#include "ui/data/set_dialogs.h"

#include <QLineEdit>
#include <QSpinBox>

#include <limits>

#include "ui/data/controls.h"
#include "ui/widgets/deletion_dialog.h"
#include "ui/widgets/job_dialog.h"

namespace li4::ui {

namespace {

QSpinBox* spinBox(int value, int most, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setRange(0, most);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

class SplitDialog final : public JobDialog {
public:
    SplitDialog(const OpenSet& openSet, QWidget* parent)
        : JobDialog(openSet.context(), "Split the data set", "Make splits", parent), set_(*openSet.set()) {
        body()->addWidget(
            paragraph("Every row gets the split train, dev or test, in place of any that it has. A claim "
                      "stays on one side and, where the shares allow, so do its passages. The summary "
                      "then says what overlap is left. This can be undone."));
        auto* form = new QFormLayout;
        addField(form, "Dev", dev_);
        addField(form, "Test", test_);
        addField(form, "Seed", seed_);
        body()->addLayout(form);
        dev_->setFocus();
        fitContent();
    }

private:
    void start() override {
        const SplitRequest request{dev_->value() / 100.0, test_->value() / 100.0, seed_->value()};
        const auto split = [workspace = context_.workspace(), set = set_, request](const Task& task) {
            splitData(workspace, DataStore(workspace).get(set.name), request, task);
        };
        run(Lane::Files, "Splitting", split, [this] {
            emit context_.dataSetsChanged();
            accept();
        });
    }

    DataSet set_;
    QSpinBox* dev_ = spinBox(qRound(100 * SplitRequest().dev), 49, "%");
    QSpinBox* test_ = spinBox(qRound(100 * SplitRequest().test), 49, "%");
    QSpinBox* seed_ = spinBox(SplitRequest().seed, std::numeric_limits<int>::max(), "");
};

class RenameDialog final : public JobDialog {
public:
    RenameDialog(OpenSet& openSet, QWidget* parent)
        : JobDialog(openSet.context(), "Rename the data set", "Rename", parent),
          openSet_(openSet),
          set_(*openSet.set()) {
        name_->setText(qt(set_.name));
        name_->selectAll();
        auto* form = new QFormLayout;
        addField(form, "New name", name_);
        body()->addLayout(form);
        name_->setFocus();
        fitContent();
    }

private:
    void start() override {
        const std::string name = name_->text().trimmed().toStdString();
        const auto rename = [workspace = context_.workspace(), set = set_, name](const Task& /*task*/) {
            DataStore(workspace).rename(set, name);
        };
        run(Lane::Files, "Renaming", rename, [this, name] {
            openSet_.open(name);
            emit context_.dataSetsChanged();
            accept();
        });
    }

    OpenSet& openSet_;
    DataSet set_;
    QLineEdit* name_ = new QLineEdit;
};

}  // namespace

void askToSplit(OpenSet& openSet, QWidget* parent) {
    (new SplitDialog(openSet, parent))->show();
}

void askToRename(OpenSet& openSet, QWidget* parent) {
    (new RenameDialog(openSet, parent))->show();
}

void askToDelete(OpenSet& openSet, QWidget* parent) {
    AppContext& context = openSet.context();
    const DataSet set = *openSet.set();
    confirmDeletion(context, parent,
                    {.title = "Delete the data set",
                     .notice = "“" + qt(set.name) +
                               "” will be deleted with its corrections and earlier versions. This cannot be undone. "
                               "The file that it came from is not touched.",
                     .work = [workspace = context.workspace(), set](const Task&) { DataStore(workspace).erase(set); },
                     .done = [&context] { emit context.dataSetsChanged(); }});
}

}  // namespace li4::ui
