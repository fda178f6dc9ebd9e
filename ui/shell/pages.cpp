#include "ui/shell/pages.h"

#include "ui/check/check_page.h"
#include "ui/data/data_page.h"
#include "ui/models/models_page.h"
#include "ui/train/train_page.h"

namespace li4::ui {

std::vector<PageEntry> makePages(AppContext& context) {
    std::vector<PageEntry> pages;
    pages.push_back({PageId::Check, "Check", "check", new CheckPage(context)});
    pages.push_back({PageId::Data, "Data", "data", new DataPage(context)});
    pages.push_back({PageId::Train, "Train", "train", new TrainPage(context)});
    pages.push_back({PageId::Models, "Models", "models", new ModelsPage(context)});
    return pages;
}

}  // namespace li4::ui
