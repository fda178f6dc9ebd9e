#include "ui/train/plan_form.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMetaProperty>
#include <QSpinBox>

#include "core/library/catalogue.h"
#include "ui/theme/icons.h"
#include "ui/train/formats.h"

namespace li4::ui {

namespace {

const QString presetKey = "train/preset";
const QString changesKey = "train/changes";

/// A line's text, a box's tick or current text, or a spin box's number.
QMetaProperty valueOf(const QWidget* input) {
    return input->metaObject()->userProperty();
}

}  // namespace

PlanForm::PlanForm(AppContext& context)
    : context_(context),
      presets_(presetsFor(context.models().device())),
      data_(new DataFields(context)),
      name_(new QLineEdit) {
    for (Preset& one : presets_) {
        one.plan.sweep.emplace();
        preset_->addItem(QString::fromStdString(one.title), QString::fromStdString(one.key));
    }
    preset_->setCurrentIndex(std::max(0, preset_->findData(context.settings().value(presetKey))));
    for (const Setting& setting : planSettings()) {
        fields_.push_back({setting, makeInput(setting)});
    }
    const Field& encoder = fields_.at(0);
    const Field& rounds = fields_.at(1);

    auto* rest = new QWidget;
    auto* restGrid = new FieldGrid(rest);
    for (const auto& [setting, input] : std::span(fields_).subspan(2)) {
        (restGrid->*(setting.input == Setting::Input::Text ? &FieldGrid::add : &FieldGrid::addWide))(
            setting.caption, input, setting.explanation);
    }
    auto* main = new QWidget;
    auto* grid = new FieldGrid(main);
    grid->setColumnStretch(0, 3);
    grid->addWide({}, data_);
    grid->addWide("Preset", preset_,
                  "Fills in the encoder, k and everything under More. Choose it again to reset them.");
    grid->addWide({}, description_);
    grid->addWide(encoder.setting.caption, encoder.input, encoder.setting.explanation);
    grid->add("Name", name_, "Of the run and of its model. Left empty, the suggestion is used.");
    grid->add(rounds.setting.caption, rounds.input, rounds.setting.explanation);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 6, 0);
    column->addWidget(main);
    column->addWidget(more_, 0, Qt::AlignLeft);
    column->addWidget(rest);
    column->addStretch();

    rest->hide();
    more_->setCheckable(true);
    more_->setIcon(icon("down"));
    connect(more_, &QPushButton::toggled, this, [this, rest](bool open) {
        emit grownAt(more_->y());
        rest->setVisible(open);
        more_->setIcon(icon(open ? "up" : "down"));
    });
    connect(preset_, &QComboBox::activated, this, [this] {
        context_.settings().setValue(presetKey, preset_->currentData());
        context_.settings().remove(changesKey);
        load();
    });
    connect(data_, &DataFields::edited, this, &PlanForm::edited);
    context.remember("train/name", name_);
    connect(name_, &QLineEdit::textEdited, this, &PlanForm::edited);
    connect(&context, &AppContext::modelsChanged, this, &PlanForm::listEncoders);
    connect(&context, &AppContext::modelRenamed, this,
            [box = static_cast<QComboBox*>(encoder.input)](const QString& from, const QString& to) {
                if (box->currentText() == from) {
                    box->setEditText(to);
                }
            });
    setFocusProxy(data_);
    load();
}

QWidget* PlanForm::makeInput(const Setting& setting) {
    const auto watched = [this](auto* input, auto changed) {
        connect(input, changed, this, &PlanForm::keepDraft);
        return input;
    };
    switch (setting.input) {
        case Setting::Input::Text:
            return watched(new QLineEdit, &QLineEdit::textChanged);
        case Setting::Input::Tick:
            return watched(new QCheckBox, &QCheckBox::toggled);
        case Setting::Input::Rounds: {
            auto* box = new QSpinBox;
            box->setMaximum(mostRounds);
            return watched(box, &QSpinBox::valueChanged);
        }
        case Setting::Input::Choice:
        case Setting::Input::Encoder:
            break;
    }
    auto* box = new QComboBox;
    box->addItems(setting.choices);
    box->setEditable(setting.input == Setting::Input::Encoder);
    box->setInsertPolicy(QComboBox::NoInsert);
    return watched(box, &QComboBox::currentTextChanged);
}

void PlanForm::showEvent(QShowEvent* /*event*/) {
    listEncoders();
}

void PlanForm::listEncoders() {
    auto* box = static_cast<QComboBox*>(fields_.front().input);
    QStringList names;
    for (const RecommendedModel& model : recommendedModels()) {
        names << encoderText(model.hub.name);
    }
    try {
        names << listOf(context_.models().names());
    } catch (const std::exception& error) {
        box->setToolTip(plainToolTip(error.what()));
    }
    const QSignalBlocker blocker(box);
    const QString text = box->currentText();
    const int cursor = box->hasFocus() ? box->lineEdit()->cursorPosition() : 0;
    box->clear();
    box->addItems(names);
    box->setCurrentIndex(static_cast<int>(names.indexOf(text)));
    box->setEditText(text);
    box->lineEdit()->setCursorPosition(cursor);
    fitPopup(box);
}

void PlanForm::load() {
    const QVariantMap changes = context_.settings().value(changesKey).toMap();
    loading_ = true;
    for (const auto& [setting, input] : fields_) {
        valueOf(input).write(input, changes.value(setting.key, setting.read(preset().plan)));
    }
    loading_ = false;
    listEncoders();
    description_->setText(QString::fromStdString(preset().description));
    keepDraft();
}

void PlanForm::keepDraft() {
    if (loading_) {
        return;
    }
    QVariantMap changes;
    int hidden = 0;
    Plan ticks = preset().plan;
    for (const auto& [setting, input] : fields_) {
        const QVariant value = valueOf(input).read(input);
        if (value != setting.read(preset().plan)) {
            changes[setting.key] = value;
            hidden += input->parentWidget() == fields_.back().input->parentWidget() ? 1 : 0;
        }
        if (setting.input == Setting::Input::Tick) {
            setting.write(ticks, value);
        }
    }
    for (const auto& [setting, input] : fields_) {
        input->setEnabled(!setting.needsTuning || !ticks.frozen);
    }
    more_->setText(hidden > 0 ? QString("More (%1 changed)").arg(hidden) : "More");
    context_.settings().setValue(changesKey, changes);
    emit edited();
}

Plan PlanForm::plan() const {
    Plan plan = preset().plan;
    plan.name = name_->text().trimmed().toStdString();
    data_->applyTo(plan);
    for (const auto& [setting, input] : fields_) {
        if (input->isEnabled()) {
            setting.write(plan, valueOf(input).read(input));
        }
    }
    return plan;
}

std::string PlanForm::nameStem() const {
    constexpr int longest = 18;
    Plan plan;
    data_->applyTo(plan);
    const QString source = QString::fromStdString(plan.train);
    return (source.startsWith('/') ? QFileInfo(source).baseName() : source).simplified().left(longest).toStdString() +
           "-" + preset().key;
}

std::string PlanForm::suggestedName() const {
    return name_->placeholderText().isEmpty() ? nameStem() : name_->placeholderText().toStdString();
}

void PlanForm::suggestName(const std::string& name) {
    name_->setPlaceholderText(QString::fromStdString(name));
}

void PlanForm::clearName() {
    name_->clear();
}

}  // namespace li4::ui
