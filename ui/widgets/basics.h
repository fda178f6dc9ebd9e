#pragma once

#include <QLabel>
#include <QPushButton>

class QComboBox;
class QScrollArea;
class QToolButton;

namespace li4::ui {

/// Chooses a look from resources/style/window.qss. Labels: title, headline, heading, field, muted.
/// Buttons: primary, danger, quiet, choice. Frames: card, inset, focusRing.
void setRole(QWidget* widget, const char* role);

/// Shows its text as typed, never as markup.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// A plain label that wraps, inside a word if it must, can be selected, and never widens its page.
QLabel* paragraph(const QString& text = {}, const char* role = "");
/// The caption of an input, which also becomes the input's accessible name.
QLabel* fieldLabel(const QString& text, QWidget* input);

QPushButton* pushButton(const QString& text, const char* role = "");
/// `name` is its tooltip and its accessible name.
QToolButton* iconButton(const QString& iconName, const QString& name);

/// Makes a drop-down list follow the stylesheet, which its default delegate ignores.
void styleItems(QComboBox* box);

/// Lets `content` scroll up and down, without a frame or a background.
QScrollArea* scrolled(QWidget* content);

/// For setToolTip() and Qt::ToolTipRole, which would read text as markup. Wraps, and shortens a very long text.
QString plainToolTip(const QString& text);

/// Paints an icon anew each time, so that it follows the theme and the screen's scale.
class IconView : public QWidget {
public:
    explicit IconView(int side, QIcon icon = {});
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
};

/// One line of plain text that ends in an ellipsis when there is no room, with the whole as its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, const char* role = "");
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace li4::ui
