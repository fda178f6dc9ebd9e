#pragma once

#include <QBoxLayout>
#include <QWidget>

#include "datasets/example.h"

class QToolButton;

namespace li4::ui {

class TextBox;

/// What the page calls the passage at a position.
QString passageName(std::size_t index);

/// A field for each passage of the evidence, and always at least one.
class PassageList : public QWidget {
    Q_OBJECT

public:
    /// `previous` is the widget from which Tab leads into the list.
    explicit PassageList(QWidget* previous);

    [[nodiscard]] std::vector<Passage> passages() const;
    void setPassages(std::vector<Passage> passages);
    /// Adds an empty field, and returns it.
    QWidget* addField();

signals:
    void edited();
    void removalAsked(std::size_t index);

private:
    struct Row {
        QWidget* widget;
        TextBox* text;
        QToolButton* remove;
        std::string source;
    };

    void addRow(const Passage& passage);

    QWidget* previous_;
    QVBoxLayout* column_ = new QVBoxLayout(this);
    std::vector<Row> rows_;
};

}  // namespace li4::ui
