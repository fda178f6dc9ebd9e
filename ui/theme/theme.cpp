#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QRegularExpression>

#include <array>

namespace li4::ui {

namespace {

struct Token {
    const char* name;
    QColor Colours::* member;
    QRgb light;
    QRgb dark;
};

constexpr std::array<Token, 16> tokens{{
    {"window", &Colours::window, 0xf4f5f8, 0x14161b},
    {"surface", &Colours::surface, 0xffffff, 0x1d2027},
    {"hover", &Colours::hover, 0xeff1f5, 0x272b34},
    {"border", &Colours::border, 0xe2e5eb, 0x2d313b},
    {"outline", &Colours::outline, 0xccd1db, 0x424856},
    {"text", &Colours::text, 0x1c2230, 0xe7e9ee},
    {"muted", &Colours::muted, 0x5c6577, 0xa1a8b7},
    {"faint", &Colours::faint, 0x868ea0, 0x767e8f},
    {"accent", &Colours::accent, 0x4f5bd5, 0x5a66e0},
    {"accentHover", &Colours::accentHover, 0x414cc0, 0x6873ea},
    {"accentText", &Colours::accentText, 0x4550c8, 0xa0a9ff},
    {"accentSoft", &Colours::accentSoft, 0xeceefc, 0x292d4c},
    {"warning", &Colours::warning, 0x946200, 0xf0bd55},
    {"warningSoft", &Colours::warningSoft, 0xfdf4dc, 0x39301a},
    {"error", &Colours::error, 0xbf2a37, 0xff8f97},
    {"errorSoft", &Colours::errorSoft, 0xfdebec, 0x3f2226},
}};

Colours coloursOf(QRgb Token::* variant) {
    Colours result;
    for (const Token& token : tokens) {
        result.*token.member = QColor(token.*variant);
    }
    return result;
}

QString styleSheetOf(const Colours& scheme) {
    QFile file(":/style/window.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    for (const Token& token : tokens) {
        sheet.replace(QRegularExpression(QString("@%1\\b").arg(token.name)), (scheme.*token.member).name());
    }
    return sheet;
}

QPalette paletteOf(const Colours& scheme) {
    QPalette palette(scheme.surface, scheme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.faint);
    }
    palette.setColor(QPalette::Base, scheme.surface);
    palette.setColor(QPalette::AlternateBase, scheme.window);
    palette.setColor(QPalette::PlaceholderText, scheme.faint);
    palette.setColor(QPalette::Highlight, scheme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, scheme.accentText);
    return palette;
}

}  // namespace

Theme::Theme() : systemDark_(QApplication::palette().window().color().lightness() < 128) {
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Inter")) {
        // Unless it is named, the emoji font loses to others that have emoji in outline.
        font.setFamilies({"Inter", "Noto Color Emoji"});
    }
    font.setPixelSize(13);
    QApplication::setFont(font);
}

Theme& Theme::instance() {
    static auto* const theme = new Theme();
    return *theme;
}

void Theme::choose(Choice choice) {
    choice_ = choice;
    QApplication::setPalette(paletteOf(colours()));
    qApp->setStyleSheet(styleSheetOf(colours()));
    emit changed();
}

void Theme::setSystemDark(bool dark) {
    if (dark != systemDark_) {
        systemDark_ = dark;
        choose(choice_);
    }
}

const Colours& colours() {
    static const Colours light = coloursOf(&Token::light);
    static const Colours dark = coloursOf(&Token::dark);
    return Theme::instance().dark() ? dark : light;
}

QColor seriesColour(int index) {
    constexpr std::array<QRgb, 6> light{0x4f5bd5, 0xd99a00, 0x2aa5d8, 0xd4568f, 0x7a9a1e, 0x8a5a3c};
    constexpr std::array<QRgb, 6> dark{0x8e98ff, 0xf0bd55, 0x5cc6f0, 0xf088b6, 0xadcc55, 0xc79a7c};
    return (Theme::instance().dark() ? dark : light).at(static_cast<std::size_t>(index) % light.size());
}

}  // namespace li4::ui
