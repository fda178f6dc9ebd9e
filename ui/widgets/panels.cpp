#include "ui/widgets/panels.h"

#include "ui/theme/icons.h"

namespace li4::ui {

Card::Card(const QString& title) {
    setRole(this, "card");
    body_->setContentsMargins(16, 14, 16, 14);
    body_->setSpacing(8);
    body_->addLayout(header_);
    if (!title.isEmpty()) {
        header_->addWidget(plainLabel(title, "heading"));
        header_->addStretch();
    }
}

EmptyState::EmptyState(const QString& iconName, const QString& title, const QString& text)
    : title_(paragraph(title, "heading")), text_(paragraph(text, "muted")) {
    column_->setSpacing(8);
    column_->addWidget(new IconView(32, icon(iconName, &Colours::accentText)), 0, Qt::AlignHCenter);
    for (QLabel* label : {title_, text_}) {
        label->setAlignment(Qt::AlignCenter);
        column_->addWidget(label);
    }
    auto* centred = new QGridLayout(this);
    centred->addLayout(column_, 1, 1);
    for (const int edge : {0, 2}) {
        centred->setRowStretch(edge, 1);
        centred->setColumnStretch(edge, 1);
    }
    centred->setColumnStretch(1, 6);
}

void EmptyState::setText(const QString& title, const QString& text) {
    title_->setText(title);
    text_->setText(text);
}

QPushButton* EmptyState::offer(const QString& action) {
    QPushButton* button = pushButton(action, "primary");
    add(button);
    column_->setAlignment(button, Qt::AlignHCenter);
    return button;
}

void EmptyState::add(QWidget* widget) {
    column_->addSpacing(4);
    column_->addWidget(widget);
}

InlineMessage::InlineMessage() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 7, 10, 7);
    row->setSpacing(8);
    row->addWidget(icon_, 0, Qt::AlignTop);
    row->addWidget(text_, 1);
    hide();
}

void InlineMessage::present(const char* kind, QColor Colours::* colour, const QString& text) {
    setRole(this, kind);
    icon_->setIcon(icon(kind, colour));
    text_->setText(text);
    setToolTip({});
    setVisible(!text.isEmpty());
}

}  // namespace li4::ui
