#pragma once

#include <QBoxLayout>
#include <QFrame>

#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

namespace li4::ui {

/// A section of a page, on a raised surface.
class Card : public QFrame {
public:
    explicit Card(const QString& title = {});

    /// The title's row. Widgets that are added go to its right end.
    [[nodiscard]] QHBoxLayout* header() const { return header_; }
    [[nodiscard]] QVBoxLayout* body() const { return body_; }

private:
    QHBoxLayout* header_ = new QHBoxLayout;
    QVBoxLayout* body_ = new QVBoxLayout(this);
};

/// Says what an empty area is for, and may offer the one action that fills it.
class EmptyState : public QWidget {
public:
    EmptyState(const QString& iconName, const QString& title, const QString& text);

    void setText(const QString& title, const QString& text);
    /// Adds the button; connect its clicked().
    QPushButton* offer(const QString& action);
    /// Adds any widget below the text.
    void add(QWidget* widget);

private:
    QLabel* title_;
    QLabel* text_;
    QVBoxLayout* column_ = new QVBoxLayout;
};

/// An error, warning or note in plain text, to be placed beside its cause. Hidden while it has no text.
class InlineMessage : public QFrame {
public:
    InlineMessage();

    void showError(const QString& text) { present("error", &Colours::error, text); }
    void showWarning(const QString& text) { present("warning", &Colours::warning, text); }
    void showInfo(const QString& text) { present("info", &Colours::accentText, text); }
    void clear() { showInfo({}); }
    [[nodiscard]] QString text() const { return text_->text(); }

private:
    void present(const char* kind, QColor Colours::* colour, const QString& text);

    IconView* icon_ = new IconView(16);
    QLabel* text_ = paragraph();
};

}  // namespace li4::ui
