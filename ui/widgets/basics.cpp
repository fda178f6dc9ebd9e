#include "ui/widgets/basics.h"

#include <QComboBox>
#include <QEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QToolButton>

#include "ui/theme/icons.h"

namespace li4::ui {

namespace {

/// QLabel clips a word that is wider than itself. It has no setting for that, but the document of a selectable label
/// has one, which QLabel resets after each change of its text or size.
class Paragraph : public QLabel {
public:
    [[nodiscard]] int heightForWidth(int width) const override {
        const int height = QLabel::heightForWidth(width);
        auto* document = findChild<QTextDocument*>();
        if (document == nullptr || document->defaultTextOption().wrapMode() != QTextOption::WordWrap) {
            return height;
        }
        QTextOption option = document->defaultTextOption();
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        document->setDefaultTextOption(option);
        return QLabel::heightForWidth(width);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { std::ignore = heightForWidth(width()); }
};

QLabel* showPlainly(QLabel* label, const QString& text, const char* role) {
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

}  // namespace

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", QString(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* plainLabel(const QString& text, const char* role) {
    return showPlainly(new QLabel, text, role);
}

QLabel* paragraph(const QString& text, const char* role) {
    QLabel* label = showPlainly(new Paragraph, text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLabel* fieldLabel(const QString& text, QWidget* input) {
    input->setAccessibleName(text);
    return plainLabel(text, "field");
}

QPushButton* pushButton(const QString& text, const char* role) {
    auto* button = new QPushButton(QString(text).replace('&', "&&"));
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, role);
    return button;
}

QToolButton* iconButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAccessibleName(name);
    button->setToolTip(plainToolTip(name));
    return button;
}

void styleItems(QComboBox* box) {
    box->setItemDelegate(new QStyledItemDelegate(box));
}

QScrollArea* scrolled(QWidget* content) {
    auto* area = new QScrollArea;
    setRole(content, "scrolled");
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QString plainToolTip(const QString& text) {
    constexpr qsizetype longest = 1500;
    constexpr qsizetype longestUnwrapped = 80;
    if (text.isEmpty()) {
        return {};
    }
    const QString shown = text.size() > longest ? text.left(longest - int{text[longest].isLowSurrogate()}) + "…" : text;
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", shown.toHtmlEscaped());
}

IconView::IconView(int side, QIcon icon) : icon_(std::move(icon)) {
    setFixedSize(side, side);
}

void IconView::setIcon(const QIcon& icon) {
    icon_ = icon;
    update();
}

void IconView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    icon_.paint(&painter, rect());
}

ElidedLabel::ElidedLabel(const QString& text, const char* role) {
    showPlainly(this, text, role);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawText(contentsRect(), static_cast<int>(alignment()),
                     fontMetrics().elidedText(text().simplified(), Qt::ElideRight, contentsRect().width() + 1));
}

}  // namespace li4::ui
