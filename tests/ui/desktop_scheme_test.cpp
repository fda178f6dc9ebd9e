#include "ui/theme/desktop_scheme.h"

#include <QDBusConnection>
#include <QDBusVariant>
#include <QProcess>
#include <QTest>

#include "tests/support/files.h"
#include "tests/ui/support/suite.h"
#include "ui/theme/theme.h"

using namespace li4;
using namespace li4::ui;

/// A desktop that prefers dark. The names are those of the portal's interface.
class DarkPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's own name.
    QDBusVariant Read(const QString& group, const QString& key) {
        const bool known = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(known ? 1U : 0U)));
    }

signals:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's own name.
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

class DesktopSchemeTest : public QObject {
    Q_OBJECT

private slots:
    void theThemeFollowsThePortalOnABusOfOurOwn() {
        const test::TempFolder folder;
        const QString address = QString("unix:path=%1/bus").arg(folder.path().c_str());
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--print-address", "--address=" + address});
        const auto stop = qScopeGuard([&] {
            daemon.terminate();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        DarkPortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllContents));

        Theme::instance().choose(Theme::Choice::System);
        QVERIFY(!Theme::instance().dark());
        const DesktopScheme scheme;
        QTRY_VERIFY(Theme::instance().dark());
        emit portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(2U));
        QTRY_VERIFY(!Theme::instance().dark());
    }
};

LI4_UI_TEST(DesktopSchemeTest);

#include "desktop_scheme_test.moc"
