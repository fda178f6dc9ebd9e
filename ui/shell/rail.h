#pragma once

#include <QBoxLayout>
#include <QFrame>

class QAction;
class QSettings;

namespace li4::ui {

/// The column at the window's left edge: a button per page, and the choice of light or dark.
class Rail : public QFrame {
public:
    explicit Rail(QSettings& settings);

    void addPage(QAction* action);

private:
    QVBoxLayout* pages_ = new QVBoxLayout;
};

}  // namespace li4::ui
