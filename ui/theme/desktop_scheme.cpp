#include "ui/theme/desktop_scheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

#include "ui/theme/theme.h"

namespace li4::ui {

namespace {

const QString appearanceGroup = "org.freedesktop.appearance";
const QString schemeKey = "color-scheme";

}  // namespace

DesktopScheme::DesktopScheme() {
    qRegisterMetaType<QDBusVariant>();  // Slots are matched by the names of their types.
    auto request = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                                  "org.freedesktop.portal.Settings", "Read");
    request << appearanceGroup << schemeKey;
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.callWithCallback(request, this, SLOT(read(QDBusVariant)));
    bus.connect(request.service(), request.path(), request.interface(), "SettingChanged", this,
                SLOT(settingChanged(QString, QString, QDBusVariant)));
}

void DesktopScheme::read(const QDBusVariant& value) {
    // The portal's Read wraps its answer in a second variant.
    settingChanged(appearanceGroup, schemeKey, value.variant().value<QDBusVariant>());
}

void DesktopScheme::settingChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    constexpr uint prefersDark = 1;
    if (group == appearanceGroup && key == schemeKey) {
        Theme::instance().setSystemDark(value.variant().toUInt() == prefersDark);
    }
}

}  // namespace li4::ui
