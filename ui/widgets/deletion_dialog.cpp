#include "ui/widgets/deletion_dialog.h"

#include "ui/widgets/job_dialog.h"

namespace li4::ui {

namespace {

class DeletionDialog final : public JobDialog {
public:
    DeletionDialog(AppContext& context, QWidget* parent, Deletion deletion)
        : JobDialog(context, deletion.title, "Delete", parent), deletion_(std::move(deletion)) {
        body()->addWidget(paragraph(deletion_.notice));
        fitContent();
        setModal(true);  // What the notice says would be lost must stay true until it is answered.
        setRole(action_, "danger");
        cancel_->setDefault(true);
        cancel_->setFocus();
    }

private:
    void start() override {
        run(deletion_.lane, "Deleting", deletion_.work, [this] {
            deletion_.done();
            accept();
        });
    }

    Deletion deletion_;
};

}  // namespace

void confirmDeletion(AppContext& context, QWidget* parent, Deletion deletion) {
    (new DeletionDialog(context, parent, std::move(deletion)))->show();
}

}  // namespace li4::ui
