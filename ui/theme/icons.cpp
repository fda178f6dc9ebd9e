#include "ui/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <array>
#include <functional>

namespace li4::ui {

namespace {

/// Draws on demand, so that an icon never keeps the colours of an earlier theme.
class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRectF&, QIcon::State)>;

    explicit DrawnIcon(Draw draw) : draw_(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override {
        QRectF square(0, 0, std::min(box.width(), box.height()), std::min(box.width(), box.height()));
        square.moveCenter(QRectF(box).center());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : painter->opacity());
        draw_(*painter, square, state);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new DrawnIcon(draw_); }

private:
    Draw draw_;
};

}  // namespace

QIcon icon(const QString& name, QColor Colours::* colour) {
    QFile file(":/icons/" + name + ".svg");
    file.open(QIODevice::ReadOnly);
    return QIcon(new DrawnIcon([svg = file.readAll(), colour](QPainter& painter, const QRectF& box, auto state) {
        const QColor ink = state == QIcon::On ? colours().accentText : colours().*colour;
        QSvgRenderer(QByteArray(svg).replace("currentColor", ink.name().toLatin1())).render(&painter, box);
    }));
}

QColor verdictColour(Verdict verdict) {
    // Bluish green, vermilion and purple stay apart under the common kinds of colour blindness.
    constexpr std::array<QRgb, 4> light{0x00917a, 0xd55e00, 0x7b8496, 0x9552c4};
    constexpr std::array<QRgb, 4> dark{0x2fc4a9, 0xf5873d, 0x98a1b3, 0xc08cf0};
    return (Theme::instance().dark() ? dark : light).at(static_cast<std::size_t>(verdict));
}

QPainterPath verdictShape(Verdict verdict, const QRectF& box) {
    const QPointF centre = box.center();
    const QPointF top(centre.x(), box.top());
    const double inset = box.width() / 14;
    QPainterPath shape;
    switch (verdict) {
        case Verdict::Supported:
            shape.addEllipse(box);
            break;
        case Verdict::Refuted:
            shape.addPolygon(QPolygonF({top, box.bottomRight(), box.bottomLeft(), top}));
            break;
        case Verdict::Neutral:
            shape.addRoundedRect(box.adjusted(inset, inset, -inset, -inset), inset, inset);
            break;
        case Verdict::Conflicting:
            shape.addPolygon(
                QPolygonF({top, {box.right(), centre.y()}, {centre.x(), box.bottom()}, {box.left(), centre.y()}, top}));
            break;
    }
    return shape;
}

QIcon verdictIcon(Verdict verdict) {
    return QIcon(new DrawnIcon([verdict](QPainter& painter, const QRectF& box, QIcon::State) {
        const double inset = box.width() * 0.18;
        painter.fillPath(verdictShape(verdict, box.adjusted(inset, inset, -inset, -inset)), verdictColour(verdict));
    }));
}

QString verdictName(Verdict verdict) {
    const QString name = QString::fromStdString(std::string(nameOf(verdict)));
    return name.front() + name.mid(1).toLower();
}

}  // namespace li4::ui
