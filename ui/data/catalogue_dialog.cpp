#include "ui/data/catalogue_dialog.h"

#include "ui/data/controls.h"

namespace li4::ui {

CatalogueDialog::CatalogueDialog(AppContext& context, std::vector<PublicSet> sets,
                                 std::function<void(const Imported&)> imported, QWidget* parent)
    : JobDialog(context, "Public data sets", "Download", parent),
      sets_(std::move(sets)),
      imported_(std::move(imported)) {
    list_->setAccessibleName("Public sets");
    list_->setFixedWidth(170);
    auto* details = new QVBoxLayout;
    const auto addDetail = [&](const QString& caption, const char* role, auto part) {
        QLabel* text = paragraph({}, role);
        if (!caption.isEmpty()) {
            details->addSpacing(6);
            details->addWidget(fieldLabel(caption, text));
        }
        details->addWidget(text);
        connect(list_, &QListWidget::currentRowChanged, text,
                [this, text, part](int row) { text->setText(qt(std::invoke(part, sets_.at(row)))); });
    };
    details->setSpacing(3);
    addDetail({}, "headline", &PublicSet::title);
    addDetail({}, "", &PublicSet::description);
    addDetail("Source", "", &PublicSet::source);
    addDetail("Licence", "", &PublicSet::licence);
    addDetail("Size", "", &PublicSet::size);
    addDetail("How to get it", "", &PublicSet::howToGet);
    details->addStretch();

    auto* card = new Card;
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    row->addWidget(list_);
    row->addLayout(details, 1);
    card->body()->addLayout(row);
    body()->addWidget(card);
    resize(700, 470);

    connect(list_, &QListWidget::currentRowChanged, this, [this](int chosen) {
        action_->setEnabled(!sets_.at(chosen).files.empty());
        message_->clear();
    });
    for (const PublicSet& set : sets_) {
        list_->addItem(qt(set.title));
    }
    list_->setCurrentRow(0);
    list_->setFocus();
}

void CatalogueDialog::start() {
    const PublicSet& set = sets_.at(list_->currentRow());
    const auto fetch = [workspace = context_.workspace(), set](const Task& task) {
        return downloadPublicSet(workspace, set, "", "", task);
    };
    run(Lane::Files, "Getting " + qt(set.title), fetch, [this](const Imported& imported) {
        imported_(imported);
        accept();
    });
}

}  // namespace li4::ui
