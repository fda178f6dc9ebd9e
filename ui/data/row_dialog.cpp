#include "ui/data/row_dialog.h"

#include <QScrollArea>

#include "ui/check/passage_list.h"
#include "ui/data/controls.h"
#include "ui/widgets/text_box.h"

namespace li4::ui {

namespace {

QPlainTextEdit* textBox(const std::string& text, int leastLines, int mostLines) {
    auto* box = new TextBox({}, leastLines, mostLines);
    box->setText(text);
    return box;
}

/// The box gives back line separators and no-break spaces changed, so text that was not touched stays as it was.
void takeText(const QPlainTextEdit* box, std::string& text) {
    if (box->document()->isModified()) {
        text = box->toPlainText().toStdString();
    }
}

}  // namespace

RowDialog::RowDialog(const OpenSet& openSet, StoredRow row, QWidget* parent)
    : JobDialog(openSet.context(), row.number == 0 ? "Add a row" : QString("Edit row %1").arg(row.number), "Save",
                parent),
      set_(*openSet.set()),
      row_(std::move(row)),
      claim_(textBox(row_.example.claim, 2, 4)),
      question_(textBox(row_.example.question, 1, 3)),
      label_(comboBox({}, 10)) {
    addLabelItems(label_);
    chooseLabel(label_, row_.example.label);
    split_->setText(qt(row_.example.split));
    split_->setPlaceholderText("train, dev or test");
    question_->setPlaceholderText("Optional");

    auto* list = new QWidget;
    list->setLayout(passageList_);
    passageList_->setContentsMargins({});
    passageList_->setAlignment(Qt::AlignTop);
    for (const Passage& passage : row_.example.passages.empty() ? std::vector<Passage>(1) : row_.example.passages) {
        addPassage(passage);
    }
    QPushButton* more = pushButton("Add a passage", "quiet");
    more->setAutoDefault(false);
    connect(more, &QPushButton::clicked, this, [this] {
        addPassage({});
        passages_.back()->setFocus();
    });

    auto* form = new QFormLayout;
    addField(form, "Claim", claim_);
    addField(form, "Evidence", scrolled(list));
    form->addRow("", more);
    more->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    addField(form, "Question", question_);
    addField(form, "Label", label_);
    addField(form, "Split", split_);
    body()->addLayout(form);
    resize(680, 540);
    claim_->setFocus();
}

void RowDialog::addPassage(const Passage& passage) {
    QPlainTextEdit* box = passages_.emplace_back(textBox(passage.text, 4, 200));
    box->setAccessibleName(passageName(passages_.size() - 1));
    box->setToolTip(plainToolTip(qt(passage.source)));
    passageList_->addWidget(box);
}

void RowDialog::start() {
    Example example = row_.example;
    takeText(claim_, example.claim);
    takeText(question_, example.question);
    example.passages.resize(passages_.size());
    for (std::size_t i = 0; i < passages_.size(); ++i) {
        takeText(passages_[i], example.passages[i].text);
    }
    example.label = *chosenLabel(label_);
    example.split = split_->text().toStdString();
    const auto save = [workspace = context_.workspace(), set = set_, number = row_.number, example](const Task&) {
        DataEditor editor(workspace, set);
        if (number == 0) {
            editor.add(example);
        } else {
            editor.edit(number, example);
        }
    };
    run(Lane::Files, "Saving the row", save, [this] {
        emit context_.dataSetsChanged();
        accept();
    });
}

}  // namespace li4::ui
