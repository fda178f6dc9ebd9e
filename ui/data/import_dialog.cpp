#include "ui/data/import_dialog.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QScrollArea>

#include <algorithm>
#include <numeric>

#include "ui/data/controls.h"
#include "ui/widgets/number_texts.h"

namespace li4::ui {

namespace {

/// Before the claim's column is known, the file's own columns are all that there is to show.
std::vector<Example> unmapped(const std::vector<Record>& records) {
    std::vector<Example> examples;
    for (const Record& record : records) {
        Example& example = examples.emplace_back();
        for (const Cell& cell : record.cells) {
            example.columns.emplace_back(cell.name, cell.text);
        }
    }
    return examples;
}

QString adviceOn(const ReadReport& report) {
    if (!report.question.empty()) {
        return qt(report.question);
    }
    if (std::ranges::count(report.labels, false, &LabelValue::understood) > 0) {
        return "Say what each label means, under Labels. Numbers, True and False mean different things in different "
               "files, and True may rate the claim rather than the evidence.";
    }
    if (!report.badRows.empty()) {
        return rowsText(report.badRowCount()) + " cannot be read. Correct the file, or choose to skip them.";
    }
    return report.rows == 0 ? "The file has no rows." : "";
}

}  // namespace

ImportDialog::ImportDialog(AppContext& context, const QString& path, std::function<void(const Imported&)> imported,
                           QWidget* parent)
    : JobDialog(context, "Import " + QFileInfo(path).fileName(), "Import", parent),
      path_(path.toStdString()),
      imported_(std::move(imported)),
      mapping_(new MappingForm([this] { preview(); })),
      findings_(new QPlainTextEdit),
      previewCall_(context.jobs()) {
    findings_->setAccessibleName("Findings");
    findings_->setReadOnly(true);
    findings_->setTabChangesFocus(true);
    findings_->setFixedHeight(76);
    skip_->setAccessibleName("Skip the rows that cannot be read");
    auto* card = new Card("Preview");
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    card->header()->addWidget(count_, 10);
    card->body()->addWidget(table_, 1);
    card->body()->addWidget(findings_);
    QScrollArea* side = scrolled(mapping_);
    side->setFixedWidth(340);
    auto* row = new QHBoxLayout;
    row->addWidget(side);
    row->addWidget(card, 1);
    body()->addLayout(row, 1);
    auto* nameRow = new QHBoxLayout;
    nameRow->addWidget(fieldLabel("Name", name_));
    nameRow->addWidget(name_, 1);
    nameRow->addStretch(1);
    nameRow->addWidget(skip_);
    body()->addLayout(nameRow);
    resize(1180, 650);
    connect(skip_, &QCheckBox::toggled, this, &ImportDialog::showFindings);
    preview();
}

void ImportDialog::preview() {
    report_.reset();
    showFindings();
    count_->setText("Reading…");
    const auto read = [workspace = context_.workspace(), path = path_,
                       options = mapping_->options()](const Task& task) {
        return std::pair(previewImport(path, options, task), suggestedName(workspace, path));
    };
    const auto done = [this](const std::pair<Preview, std::string>& result) {
        if (name_->text().isEmpty()) {
            name_->setText(qt(result.second));
        }
        report_ = result.first.report;
        mapping_->display(*report_);
        showRows(result.first);
        showFindings();
    };
    const auto failed = [this](const QString& text) {
        count_->clear();
        table_->setRows({});
        message_->showError(text);
    };
    previewCall_.start(Lane::Files, "Reading the file", read, {done, failed, [this] { reject(); }});
}

void ImportDialog::showRows(const Preview& preview) {
    const ReadReport& report = preview.report;
    const bool mapped = !preview.firstRows.empty();
    const std::vector<Example> examples = mapped ? preview.firstRows : unmapped(report.sample);
    std::vector<std::string> others = report.columns;
    for (const auto& [field, name] : report.mapping) {
        std::erase(others, mapped ? name : "");
    }
    table_->setSource(others, [examples](auto numbers, const auto& visit) {
        for (const RowNumber number : numbers) {
            visit({number, examples.at(number - 1)});
        }
    });
    for (const Field field : allFields) {
        table_->showField(field, mapped && report.mapping.contains(field));
    }
    std::vector<RowNumber> numbers(examples.size());
    std::iota(numbers.begin(), numbers.end(), 1);
    table_->setRows(numbers);
    if (!mapped) {
        table_->horizontalHeader()->setMinimumSectionSize(70);
        table_->horizontalHeader()->setMaximumSectionSize(300);
        table_->resizeColumnsToContents();
    }
    const QString layout = report.layout.empty() ? "" : ", in the layout of " + qt(report.layout);
    count_->setText(mapped ? rowsText(report.rows) + " can be read" + layout : "The first rows, as the file has them");
}

void ImportDialog::showFindings() {
    const ReadReport report = report_.value_or(ReadReport());
    QStringList lines;
    for (const BadRows& bad : report.badRows) {
        lines << qt(bad.text(skip_->isChecked() ? 1000 : 8));
    }
    for (const std::string& note : report.notes) {
        lines << qt(note);
    }
    findings_->setPlainText(lines.join('\n'));
    findings_->setVisible(!lines.isEmpty());
    skip_->setText("Skip the " + rowsText(report.badRowCount()) + " that cannot be read");
    skip_->setVisible(!report.badRows.empty() && report.rows > 0);
    const bool ready = report.rows > 0 && (report.badRows.empty() || skip_->isChecked());
    action_->setEnabled(ready);
    message_->showWarning(report_ && !ready ? adviceOn(report) : "");
}

void ImportDialog::start() {
    ReadOptions options = mapping_->options();
    options.skipBadRows = skip_->isVisible() && skip_->isChecked();
    const auto import = [workspace = context_.workspace(), path = path_, name = name_->text().trimmed().toStdString(),
                         options](const Task& task) { return importData(workspace, path, name, options, task); };
    run(Lane::Files, "Importing", import, [this](const Imported& imported) {
        imported_(imported);
        accept();
    });
}

}  // namespace li4::ui
