#pragma once

#include <QListWidget>

#include "core/data/transfer.h"
#include "ui/widgets/job_dialog.h"

namespace li4::ui {

/// The public sets, with their source, licence and size, and a button to download one.
class CatalogueDialog : public JobDialog {
public:
    CatalogueDialog(AppContext& context, std::vector<PublicSet> sets, std::function<void(const Imported&)> imported,
                    QWidget* parent);

private:
    void start() override;

    std::vector<PublicSet> sets_;
    std::function<void(const Imported&)> imported_;
    QListWidget* list_ = new QListWidget;
};

}  // namespace li4::ui
