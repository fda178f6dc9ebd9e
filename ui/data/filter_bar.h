#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QTimer>

#include "ui/data/open_set.h"

namespace li4::ui {

/// Shows and sets the open set's filter.
class FilterBar : public QWidget {
public:
    explicit FilterBar(OpenSet& openSet);

private:
    void apply();
    void display();
    void offer(const DataSummary& summary);

    OpenSet& openSet_;
    QLineEdit* search_ = new QLineEdit;
    QComboBox* label_;
    QComboBox* split_;
    QComboBox* language_;
    QComboBox* kind_;
    QTimer typing_;
};

}  // namespace li4::ui
