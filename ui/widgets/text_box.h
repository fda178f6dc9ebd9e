#pragma once

#include <QPlainTextEdit>

namespace li4::ui {

/// A plain-text field that grows with its text, up to a limit. Tab leaves it.
class TextBox : public QPlainTextEdit {
public:
    TextBox(const QString& placeholder, int leastLines, int mostLines);

    [[nodiscard]] std::string text() const { return toPlainText().toStdString(); }
    void setText(const std::string& text) { setPlainText(QString::fromStdString(text)); }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    int leastLines_;
    int mostLines_;
};

}  // namespace li4::ui
