#pragma once

#include <QComboBox>

#include "core/train/plan.h"
#include "ui/shell/app_context.h"

namespace li4::ui {

/// Choosers for the training, dev and test data: the workspace's data sets and their splits, or a file.
class DataFields : public QWidget {
    Q_OBJECT

public:
    explicit DataFields(AppContext& context);

    void applyTo(Plan& plan) const;

signals:
    void edited();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Field {
        QString key;
        QString fallback;  ///< What an empty reference means.
        QString reference;
        QComboBox* box = new QComboBox;
    };

    void readSets();
    void fill(Field& field) const;
    void pick(Field& field, int item);
    void choose(Field& field, const QString& reference);

    AppContext& context_;
    LatestCall reading_;
    std::map<QString, QStringList> splits_;  ///< By data set.
    Field train_{"train/data"};
    Field dev_{"train/dev", "Automatic"};
    Field test_{"train/test", "None"};
};

}  // namespace li4::ui
