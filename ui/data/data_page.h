#pragma once

#include <QComboBox>
#include <QStackedWidget>

#include "core/data/transfer.h"
#include "ui/data/open_set.h"
#include "ui/shell/page.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

class RowsPanel;

class DataPage : public Page {
public:
    explicit DataPage(AppContext& context);

    [[nodiscard]] bool takesFile(const QString& path) const override;
    /// Shows the file's preview, from which it can be imported.
    void openFile(const QString& path) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillHeader();
    void askAndImport();
    void showSets();
    void announce(const Imported& imported);

    OpenSet openSet_;
    QComboBox* sets_;
    RowsPanel* rows_;
    std::vector<QWidget*> needSet_;
    InlineMessage* message_ = new InlineMessage;
    QStackedWidget* stack_ = new QStackedWidget;
};

}  // namespace li4::ui
