#pragma once

#include <vector>

#include "ui/shell/app_context.h"
#include "ui/shell/page.h"

namespace li4::ui {

struct PageEntry {
    PageId id;
    QString title;
    QString icon;
    Page* page;
};

/// Makes the pages, in the order of the rail. The caller owns them.
std::vector<PageEntry> makePages(AppContext& context);

}  // namespace li4::ui
