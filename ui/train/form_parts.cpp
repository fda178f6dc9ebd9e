#include "ui/train/form_parts.h"

#include <QAbstractItemView>
#include <QEvent>

namespace li4::ui {

FieldGrid::FieldGrid(QWidget* parent) : QGridLayout(parent) {
    setContentsMargins({});
    setSpacing(8);
    setColumnStretch(0, 1);
    setColumnStretch(1, 1);
}

void FieldGrid::add(const QString& caption, QWidget* input, const QString& explanation) {
    place(caption, input, explanation, 1);
}

void FieldGrid::addWide(const QString& caption, QWidget* input, const QString& explanation) {
    next_ += next_ % 2;
    place(caption, input, explanation, 2);
}

void FieldGrid::place(const QString& caption, QWidget* input, const QString& explanation, int columns) {
    auto* cell = new QVBoxLayout;
    cell->setSpacing(3);
    if (auto* button = qobject_cast<QAbstractButton*>(input)) {
        button->setText(caption);
        button->setAccessibleName(caption);
    } else if (!caption.isEmpty()) {
        QLabel* label = fieldLabel(caption, input);
        label->setToolTip(plainToolTip(explanation));
        cell->addWidget(label);
    }
    if (auto* box = qobject_cast<QComboBox*>(input)) {
        styleItems(box);
    }
    QSizePolicy policy = input->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);  // A long name must not widen the form.
    input->setSizePolicy(policy);
    input->setToolTip(plainToolTip(explanation));
    if (input->focusPolicy() == Qt::WheelFocus) {
        input->setFocusPolicy(Qt::StrongFocus);
        input->installEventFilter(this);
    }
    cell->addWidget(input);
    addLayout(cell, next_ / 2, next_ % 2, 1, columns);
    next_ += columns;
}

/// The wheel scrolls the form, and changes no value that passes under the pointer.
bool FieldGrid::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        event->ignore();
    }
    return event->type() == QEvent::Wheel;
}

void fitPopup(QComboBox* box) {
    constexpr int margin = 28;
    constexpr int widest = 520;
    box->view()->setMinimumWidth(std::min(box->view()->sizeHintForColumn(0) + margin, widest));
}

}  // namespace li4::ui
