#pragma once

#include "ui/shell/app_context.h"

namespace li4::ui {

struct Deletion {
    QString title;
    QString notice;  ///< What would be lost.
    Lane lane = Lane::Files;
    std::function<void(const Task&)> work;
    std::function<void()> done;
};

/// Asks, with Cancel as the default, and then deletes. Returns at once.
void confirmDeletion(AppContext& context, QWidget* parent, Deletion deletion);

}  // namespace li4::ui
