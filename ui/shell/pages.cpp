#include "ui/shell/pages.h"

namespace li4::ui {

std::vector<PageEntry> makePages([[maybe_unused]] AppContext& context) {
    std::vector<PageEntry> pages;
    return pages;
}

}  // namespace li4::ui
