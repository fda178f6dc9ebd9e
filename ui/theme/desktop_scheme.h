#pragma once

#include <QObject>

class QDBusVariant;

namespace li4::ui {

/// Tells the theme whether the desktop prefers dark, now and when that changes. Qt learns this itself only from 6.5 on,
/// so the desktop portal is asked. Without an answer, the theme goes by the palette that the program started with.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    DesktopScheme();

private slots:
    void read(const QDBusVariant& value);
    void settingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

}  // namespace li4::ui
