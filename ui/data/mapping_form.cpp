#include "ui/data/mapping_form.h"

#include <algorithm>

#include "datasets/layouts.h"
#include "ui/data/controls.h"
#include "ui/data/rows_model.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/number_texts.h"

namespace li4::ui {

namespace {

/// The first item stands for no name.
void offerNames(QComboBox* box, const QString& first, const std::vector<std::string>& names,
                const std::string& chosen) {
    box->clear();
    box->addItem(first, "");
    for (const std::string& name : names) {
        box->addItem(qt(name), qt(name));
    }
    box->setCurrentIndex(std::max(0, box->findData(qt(chosen))));
}

}  // namespace

MappingForm::MappingForm(std::function<void()> changed)
    : changed_(std::move(changed)), labelsHeading_(plainLabel("Labels", "heading")), part_(comboBox({}, 12)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 8, 0);
    for (const auto& [heading, form] :
         {std::pair<QWidget*, QFormLayout*>{plainLabel("Columns", "heading"), columnsForm_},
          {labelsHeading_, labelsForm_},
          {plainLabel("More", "heading"), fileForm_}}) {
        column->addWidget(heading);
        column->addLayout(form);
    }
    column->addStretch();
    for (const Field field : {Field::Claim, Field::Evidence, Field::Label, Field::Question, Field::Id, Field::Split,
                              Field::Language, Field::Source, Field::Group}) {
        addColumn(field);
    }
    addFileOptions();
    display({});
}

void MappingForm::addColumn(Field field) {
    QComboBox* box = columns_[field] = comboBox({}, 12);
    const bool main = columns_.size() <= 4;
    addField(main ? columnsForm_ : fileForm_, fieldTitle(field), box);
    box->setAccessibleName(fieldTitle(field) + " column");
    connect(box, &QComboBox::activated, this, [this, field, box] {
        const std::string name = box->currentData().toString().toStdString();
        std::erase_if(options_.columns, [&](const auto& other) { return !name.empty() && other.second == name; });
        options_.columns[field] = name;
        changed_();
    });
}

void MappingForm::addFileOptions() {
    addField(columnsForm_, "Sheet or file", part_);
    connect(part_, &QComboBox::activated, this, [this] {
        options_.part = part_->currentData().toString().toStdString();
        options_.columns.clear();
        changed_();
    });
    QComboBox* encoding = comboBox({}, 12);
    encoding->addItems({"UTF-8", "windows-1252", "windows-1250", "windows-1251", "macintosh", "Shift_JIS", "GB18030",
                        "Big5", "EUC-KR", "UTF-16LE"});
    addField(fileForm_, "Encoding", encoding);
    connect(encoding, &QComboBox::textActivated, this, [this](const QString& name) {
        options_.encoding = name.toStdString();
        changed_();
    });
    addSwitch("The first row is data", &ReadOptions::noHeader);
    titles_ = addSwitch("Put sources before passages", &ReadOptions::titles);
    marked_ = addSwitch("Marked sentences only", &ReadOptions::marked);
}

QCheckBox* MappingForm::addSwitch(const QString& text, bool ReadOptions::* option) {
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    fileForm_->addRow(box);
    connect(box, &QCheckBox::toggled, this, [this, option](bool on) {
        options_.*option = on;
        if (option == &ReadOptions::noHeader) {
            options_.columns.clear();
        }
        changed_();
    });
    return box;
}

void MappingForm::display(const ReadReport& report) {
    for (const auto& [field, box] : columns_) {
        offerNames(box, field == Field::Claim ? "Choose…" : "None", report.columns,
                   report.mapping.contains(field) ? report.mapping.at(field) : "");
    }
    offerNames(part_, "All that hold claims", report.parts, options_.part);
    columnsForm_->setRowVisible(part_, report.parts.size() > 1);
    fileForm_->setRowVisible(titles_, options_.titles || report.mapping.contains(Field::Source));
    fileForm_->setRowVisible(marked_, options_.marked || report.layout == sciFactLayout);
    displayLabels(report.labels);
}

void MappingForm::displayLabels(const std::vector<LabelValue>& values) {
    labelsHeading_->setVisible(!values.empty());
    // The lists stay while the values do, so that the keyboard's focus stays too.
    if (std::ranges::equal(values, labelTexts_, {}, &LabelValue::text)) {
        return;
    }
    labelTexts_.clear();
    while (labelsForm_->rowCount() > 0) {
        labelsForm_->removeRow(0);
    }
    for (const LabelValue& value : values) {
        QComboBox* box = comboBox("Meaning of " + qt(labelTexts_.emplace_back(value.text)), 8);
        box->setPlaceholderText("Choose…");
        addLabelItems(box);
        if (value.understood) {
            chooseLabel(box, value.label);
        }
        auto* caption = new ElidedLabel(QString("“%1” in %2").arg(qt(value.text).left(200), rowsText(value.rows)));
        caption->setFixedWidth(170);
        labelsForm_->addRow(caption, box);
        connect(box, &QComboBox::activated, this, [this, box, text = value.text] {
            options_.labels[text] = *chosenLabel(box);
            changed_();
        });
    }
}

}  // namespace li4::ui
