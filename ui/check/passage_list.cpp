#include "ui/check/passage_list.h"

#include <QToolButton>

#include "ui/widgets/basics.h"
#include "ui/widgets/text_box.h"

namespace li4::ui {

QString passageName(std::size_t index) {
    return QString("Passage %1").arg(index + 1);
}

PassageList::PassageList(QWidget* previous) : previous_(previous) {
    column_->setContentsMargins({});
    column_->setSpacing(6);
}

std::vector<Passage> PassageList::passages() const {
    std::vector<Passage> result;
    result.reserve(rows_.size());
    for (const Row& row : rows_) {
        result.push_back({row.text->text(), row.source});
    }
    return result;
}

void PassageList::setPassages(std::vector<Passage> passages) {
    for (const Row& row : std::exchange(rows_, {})) {
        row.widget->hide();
        row.widget->deleteLater();  // Its own button may be the caller.
    }
    passages.resize(std::max<std::size_t>(passages.size(), 1));
    for (const Passage& passage : passages) {
        addRow(passage);
    }
}

QWidget* PassageList::addField() {
    addRow({});
    return rows_.back().text;
}

void PassageList::addRow(const Passage& passage) {
    const std::size_t index = rows_.size();
    const QString name = passageName(index);
    const Row row{new QWidget, new TextBox("Paste a passage from a source", 2, 12),
                  iconButton("close", "Remove " + name.toLower()), passage.source};
    row.text->setAccessibleName(name);
    row.text->setText(passage.text);
    auto* source = new ElidedLabel(QString::fromStdString(passage.source), "muted");
    QLabel* number = plainLabel(QString::number(index + 1), "field");
    number->setContentsMargins(0, 8, 0, 0);
    number->setMinimumWidth(12);

    auto* grid = new QGridLayout(row.widget);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(number, 0, 0, Qt::AlignTop);
    grid->addWidget(row.text, 0, 1);
    grid->addWidget(row.remove, 0, 2, Qt::AlignTop);
    grid->addWidget(source, 1, 1);
    source->setHidden(passage.source.empty());
    column_->addWidget(row.widget);

    // New widgets come last in the window's tab order, so they are moved to their place.
    setTabOrder(rows_.empty() ? previous_ : rows_.back().remove, row.text);
    setTabOrder(row.text, row.remove);
    connect(row.text, &QPlainTextEdit::textChanged, this, &PassageList::edited);
    connect(row.remove, &QToolButton::clicked, this, [this, index] { emit removalAsked(index); });
    rows_.push_back(row);
}

}  // namespace li4::ui
