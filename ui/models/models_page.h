#pragma once

#include <QHash>

#include "ui/models/details_card.h"
#include "ui/models/model_dialogs.h"
#include "ui/models/model_table.h"
#include "ui/shell/page.h"
#include "ui/widgets/table_view.h"

namespace li4::ui {

/// The workspace's models and the public ones, with the chosen one's details beside them.
class ModelsPage : public Page {
public:
    explicit ModelsPage(AppContext& context);

    [[nodiscard]] bool takesFile(const QString& path) const override;
    void openFile(const QString& path) override;

protected:
    /// The command line, or another program, may have changed the models meanwhile.
    void showEvent(QShowEvent* event) override;

private:
    struct List {
        TableView* view;
        ModelTable* table;
    };

    Card* makeList(const QString& title, const QString& note, List& list);
    void refresh();
    /// Falls back on the starter.
    void select(const QString& name, bool inWorkspace);
    void present(const ModelDetails& model);
    void act(DetailsCard::Action action);
    void download(const QString& name);
    void setActivity(const QString& name, const QString& activity);

    AppContext& context_;
    ModelDialogs dialogs_;
    List own_{}, public_{};
    DetailsCard* details_ = new DetailsCard;
    ModelDetails shown_;
    QHash<QString, JobId> downloads_;
    QHash<QString, QString> failures_;  ///< Of downloads, kept until the next attempt.
};

}  // namespace li4::ui
