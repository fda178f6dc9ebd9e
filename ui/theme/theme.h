#pragma once

#include <QColor>
#include <QObject>

namespace li4::ui {

struct Colours {
    QColor window, surface, hover, border, outline;
    QColor text, muted, faint;
    QColor accent, accentHover, accentText, accentSoft;
    QColor warning, warningSoft, error, errorSoft;
};

/// The look of the whole application. Widgets that paint themselves read colours() each time that they paint.
class Theme : public QObject {
    Q_OBJECT

public:
    enum class Choice { System, Light, Dark };

    static Theme& instance();

    /// Sets the application's font, palette and stylesheet.
    void choose(Choice choice);
    void setSystemDark(bool dark);

    [[nodiscard]] Choice choice() const { return choice_; }
    [[nodiscard]] bool dark() const { return choice_ == Choice::System ? systemDark_ : choice_ == Choice::Dark; }

signals:
    void changed();

private:
    Theme();

    Choice choice_ = Choice::System;
    bool systemDark_;
};

const Colours& colours();

/// The colour of a plot's nth series. None of them is a label's colour.
QColor seriesColour(int index);

}  // namespace li4::ui
