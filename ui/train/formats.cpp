#include "ui/train/formats.h"

namespace li4::ui {

QString encoderText(const std::string& encoder) {
    return QString::fromStdString(encoder).section('/', -1).section('@', 0, 0);
}

QString learningText(const Plan& plan) {
    if (plan.frozen) {
        return "head only";
    }
    return plan.frozenLayers > 0 ? QString("above layer %1").arg(plan.frozenLayers) : "fine-tuned";
}

QStringList listOf(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts) {
        list << QString::fromStdString(text);
    }
    return list;
}

QString firstOf(const QStringList& notes) {
    return notes.value(0) + (notes.size() > 1 ? QString(" (Point here for %1 more.)").arg(notes.size() - 1) : "");
}

}  // namespace li4::ui
