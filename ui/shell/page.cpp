#include "ui/shell/page.h"

#include "ui/widgets/basics.h"

namespace li4::ui {

Page::Page(const QString& title, const QString& purpose) {
    setAccessibleName(title + " page");
    auto* subtitle = new ElidedLabel(purpose, "muted");
    subtitle->setContentsMargins(6, 5, 0, 0);  // Onto the title's baseline.
    header_->setSpacing(8);
    header_->addStrut(30);  // As high as a button, so that the cards start level on every page.
    header_->addWidget(plainLabel(title, "title"));
    header_->addWidget(subtitle, 1);
    body_->setContentsMargins(18, 12, 18, 14);
    body_->setSpacing(12);
    body_->addLayout(header_);
}

}  // namespace li4::ui
