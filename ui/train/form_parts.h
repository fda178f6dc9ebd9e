#pragma once

#include <QComboBox>
#include <QGridLayout>

#include "ui/widgets/basics.h"

namespace li4::ui {

/// Inputs under their captions, two to a row.
class FieldGrid : public QGridLayout {
public:
    explicit FieldGrid(QWidget* parent);

    void add(const QString& caption, QWidget* input, const QString& explanation);
    /// On a row of its own. A check box is its own caption.
    void addWide(const QString& caption, QWidget* input, const QString& explanation = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place(const QString& caption, QWidget* input, const QString& explanation, int columns);

    int next_ = 0;
};

/// Lets the list be wider than its box.
void fitPopup(QComboBox* box);

}  // namespace li4::ui
