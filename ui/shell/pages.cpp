#include "ui/shell/pages.h"

#include "ui/check/check_page.h"

namespace li4::ui {

std::vector<PageEntry> makePages(AppContext& context) {
    std::vector<PageEntry> pages;
    pages.push_back({PageId::Check, "Check", "check", new CheckPage(context)});
    return pages;
}

}  // namespace li4::ui
