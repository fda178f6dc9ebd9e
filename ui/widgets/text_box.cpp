#include "ui/widgets/text_box.h"

#include <QTextBlock>

#include <cmath>

namespace li4::ui {

TextBox::TextBox(const QString& placeholder, int leastLines, int mostLines)
    : leastLines_(leastLines), mostLines_(mostLines) {
    setPlaceholderText(placeholder);
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);  // Lines wrap, inside a word if they must.
    connect(this, &QPlainTextEdit::textChanged, this, &TextBox::fitHeight);
}

bool TextBox::event(QEvent* event) {
    // With nothing of its own to undo or redo, the field leaves those keys to its form.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if ((key.matches(QKeySequence::Undo) && !document()->isUndoAvailable()) ||
            (key.matches(QKeySequence::Redo) && !document()->isRedoAvailable())) {
            return false;
        }
    }
    return QPlainTextEdit::event(event);
}

void TextBox::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
}

void TextBox::fitHeight() {
    // Blocks are measured, since a line of Japanese or emoji is taller than the font says.
    const double margin = document()->documentMargin();
    const double line = std::ceil(QFontMetricsF(font()).lineSpacing());
    const double most = mostLines_ * line + margin;
    double needed = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && needed < most; block = block.next()) {
        needed += blockBoundingRect(block).height();
    }
    const double text = std::clamp(needed, leastLines_ * line + margin, most);
    setVerticalScrollBarPolicy(needed >= most ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setFixedHeight(static_cast<int>(std::ceil(text + margin)) + contentsMargins().top() + contentsMargins().bottom() +
                   2);
}

}  // namespace li4::ui
