#include "ui/check/draft.h"

#include <QSettings>

namespace li4::ui {

Example loadDraft(const QSettings& settings) {
    Example draft{.claim = settings.value("check/claim").toString().toStdString(),
                  .question = settings.value("check/question").toString().toStdString()};
    const QStringList texts = settings.value("check/passages").toStringList();
    const QStringList sources = settings.value("check/sources").toStringList();
    for (qsizetype index = 0; index < texts.size(); ++index) {
        draft.passages.push_back({texts.at(index).toStdString(), sources.value(index).toStdString()});
    }
    return draft;
}

void saveDraft(QSettings& settings, const Example& draft) {
    QStringList texts;
    QStringList sources;
    for (const Passage& passage : draft.passages) {
        texts << QString::fromStdString(passage.text);
        sources << QString::fromStdString(passage.source);
    }
    settings.setValue("check/claim", QString::fromStdString(draft.claim));
    settings.setValue("check/question", QString::fromStdString(draft.question));
    settings.setValue("check/passages", texts);
    settings.setValue("check/sources", sources);
}

}  // namespace li4::ui
