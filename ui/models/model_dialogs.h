#pragma once

#include "core/library/model_details.h"
#include "ui/shell/app_context.h"

namespace li4::ui {

/// The dialogs of the Models page. Each call opens one and returns at once.
struct ModelDialogs {
    AppContext& context;
    QWidget* page;
    /// Hears of the workspace model that a dialog has made or renamed, and of what to tell the user.
    std::function<void(const QString& name, const QString& news)> announce;

    void importModel(const QString& source) const;
    void make(const ModelDetails& model) const;
    void rename(const ModelDetails& model) const;
    void exportModel(const ModelDetails& model) const;
    /// Throws if the model cannot be deleted now.
    void remove(const ModelDetails& model) const;
};

}  // namespace li4::ui
