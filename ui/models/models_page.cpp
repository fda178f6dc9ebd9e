#include "ui/models/models_page.h"

#include <QDir>
#include <QHeaderView>
#include <QShortcut>
#include <QSplitter>

#include "core/library/model_changes.h"
#include "core/library/model_listing.h"
#include "core/library/model_transfer.h"

namespace li4::ui {

using Action = DetailsCard::Action;

ModelsPage::ModelsPage(AppContext& context)
    : Page("Models", "The models that give verdicts, and the encoders to train them on"),
      context_(context),
      dialogs_{context, this, [this](const QString& name, const QString& news) {
                   select(name, own_.table->rowOf(name) >= 0);
                   details_->message().showInfo(news);
               }} {
    QPushButton* import = pushButton("Import…", "primary");
    import->setShortcut(QKeySequence::Open);
    import->setToolTip(
        plainToolTip("Brings in a model from a folder or from the hub (Ctrl+O). Or drop its folder here."));
    header()->addWidget(import);

    auto* lists = new QSplitter(Qt::Vertical);
    lists->addWidget(makeList("In this workspace", "Offered on the other pages", own_));
    lists->addWidget(makeList("Public models", "Kept in the Hugging Face cache, which other programs share", public_));
    lists->setSizes({182, 468});
    auto* columns = new QSplitter;
    columns->addWidget(lists);
    columns->addWidget(details_);
    columns->setStretchFactor(0, 1);
    columns->setSizes({870, 360});
    body()->addWidget(columns, 1);
    context.remember("models/lists", lists);
    context.remember("models/columns", columns);
    setFocusProxy(own_.view);

    connect(import, &QPushButton::clicked, this, [this] { dialogs_.importModel({}); });
    connect(details_, &DetailsCard::chosen, this, &ModelsPage::act);
    connect(&context, &AppContext::modelsChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    shown_ = {.name = context.settings().value("models/chosen").toString().toStdString(),
              .inWorkspace = context.settings().value("models/chosenInWorkspace", true).toBool()};
}

Card* ModelsPage::makeList(const QString& title, const QString& note, List& list) {
    list = {new TableView(title), new ModelTable(this)};
    list.view->setModel(list.table);
    list.view->setSelectionMode(QAbstractItemView::SingleSelection);
    QHeaderView* heads = list.view->horizontalHeader();
    heads->setStretchLastSection(false);
    for (int column = ModelTable::Name; const int width : {0, 116, 112, 94, 72, 126}) {
        heads->resizeSection(column++, width);
    }
    heads->setSectionResizeMode(ModelTable::Name, QHeaderView::Stretch);
    connect(list.view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, list](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    (list.view == own_.view ? public_ : own_).view->clearSelection();
                    present(list.table->at(selected.front().top()));
                }
            });
    connect(list.view, &QTableView::activated, this, [this] { details_->trigger(Action::Use); });
    for (const auto& [key, action] : {std::pair{Qt::Key_F2, Action::Rename}, {Qt::Key_Delete, Action::Delete}}) {
        new QShortcut(key, list.view, this, [this, chosen = action] { details_->trigger(chosen); }, Qt::WidgetShortcut);
    }
    auto* card = new Card(title);
    card->header()->addWidget(plainLabel(note, "muted"));
    card->body()->addWidget(list.view, 1);
    return card;
}

bool ModelsPage::takesFile(const QString& path) const {
    const QFileInfo file(path);
    if (file.isDir()) {
        return QDir(path).exists("config.json") || QDir(path).exists(QString::fromStdString(manifestName));
    }
    return file.suffix() == "safetensors";
}

void ModelsPage::openFile(const QString& path) {
    dialogs_.importModel(path);
}

void ModelsPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ModelsPage::refresh() {
    try {
        std::vector<ModelDetails> models = listModels(context_.models());
        const auto firstPublic = std::ranges::find(models, false, &ModelDetails::inWorkspace);
        own_.table->setModels({models.begin(), firstPublic});
        public_.table->setModels({firstPublic, models.end()});
        select(QString::fromStdString(shown_.name), shown_.inWorkspace);
    } catch (const std::exception& error) {
        details_->message().showError(error.what());
    }
}

void ModelsPage::select(const QString& name, bool inWorkspace) {
    const List& list = inWorkspace ? own_ : public_;
    const int row = list.table->rowOf(name);
    (row < 0 ? own_ : list).view->selectRow(std::max(row, 0));
}

void ModelsPage::present(const ModelDetails& model) {
    shown_ = model;
    const QString name = QString::fromStdString(model.name);
    context_.settings().setValue("models/chosen", name);
    context_.settings().setValue("models/chosenInWorkspace", model.inWorkspace);
    details_->present(model, downloads_.contains(name));
    if (failures_.contains(name) && !model.installed) {
        details_->message().showError(failures_[name]);
    }
}

void ModelsPage::act(Action action) try {
    const QString name = QString::fromStdString(shown_.name);
    switch (action) {
        case Action::Download:
        case Action::SetUp:
            return download(name);
        case Action::Cancel:
            context_.jobs().queue().cancel(downloads_.value(name));
            return;
        case Action::Use:
            emit context_.modelsChanged();  // The command line may have made it, unknown to the Check page.
            emit context_.useModelInCheck(name);
            return;
        case Action::SetDefault:
            setDefaultModel(context_.models(), shown_.name);
            emit context_.modelsChanged();
            return;
        case Action::Add:
            return dialogs_.importModel(name);
        case Action::Make:
            return dialogs_.make(shown_);
        case Action::Rename:
            return dialogs_.rename(shown_);
        case Action::Export:
            return dialogs_.exportModel(shown_);
        case Action::Delete:
            return dialogs_.remove(shown_);
    }
} catch (const std::exception& error) {
    details_->message().showError(error.what());
}

void ModelsPage::download(const QString& name) {
    const auto end = [this, name] {
        downloads_.remove(name);
        setActivity(name, failures_.contains(name) ? "Failed" : "");
        emit context_.modelsChanged();
    };
    const auto fail = [this, name, end](const QString& message) {
        failures_[name] = message;
        end();
    };
    const auto progress = [this, name](const JobStatus& status) {
        setActivity(name, status.state == JobStatus::State::Running ? "In progress" : progressText(status));
        if (name.toStdString() == shown_.name) {
            details_->setProgress(status);
        }
    };
    failures_.remove(name);
    downloads_[name] = context_.jobs().run(
        this, Lane::Files, "Getting " + shortName(shown_),
        [&models = context_.models(), name](const Task& task) { downloadModel(models, name.toStdString(), task); },
        {end, fail, end, progress});
    details_->present(shown_, true);
    progress({});
}

void ModelsPage::setActivity(const QString& name, const QString& activity) {
    own_.table->setActivity(name, activity);
    public_.table->setActivity(name, activity);
}

}  // namespace li4::ui
