#include "ui/shell/rail.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QToolButton>

#include "ui/theme/icons.h"
#include "ui/widgets/basics.h"

namespace li4::ui {

namespace {

QToolButton* themeButton(QSettings& settings) {
    QToolButton* button = iconButton("theme", "Light or dark");
    auto* menu = new QMenu(button);
    auto* group = new QActionGroup(menu);
    const QString saved = settings.value("window/theme").toString();
    Theme::Choice current = Theme::Choice::System;
    const auto offer = [&](const QString& text, const QString& name, Theme::Choice choice) {
        QAction* action = menu->addAction(text, button, [&settings, name, choice] {
            settings.setValue("window/theme", name);
            Theme::instance().choose(choice);
        });
        group->addAction(action)->setCheckable(true);
        current = name == saved ? choice : current;
        action->setChecked(choice == current);
    };
    offer("Follow the system", "system", Theme::Choice::System);
    offer("Light", "light", Theme::Choice::Light);
    offer("Dark", "dark", Theme::Choice::Dark);
    Theme::instance().choose(current);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setIconSize({20, 20});
    return button;
}

}  // namespace

Rail::Rail(QSettings& settings) {
    setRole(this, "rail");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 14, 8, 12);
    column->setSpacing(18);
    column->addWidget(new IconView(30, icon("logo")), 0, Qt::AlignHCenter);
    pages_->setSpacing(6);
    column->addLayout(pages_);
    column->addStretch();
    column->addWidget(themeButton(settings), 0, Qt::AlignHCenter);
}

void Rail::addPage(QAction* action) {
    auto* button = new QToolButton;
    setRole(button, "rail");
    button->setDefaultAction(action);
    button->setAccessibleName("Go to " + action->text());
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIconSize({22, 22});
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    pages_->addWidget(button);
}

}  // namespace li4::ui
