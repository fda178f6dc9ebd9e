#pragma once

#include <QObject>
#include <QSettings>

#include "core/library/model_library.h"
#include "datasets/example.h"
#include "ui/shell/job_runner.h"

class QLineEdit;
class QSplitter;

namespace li4::ui {

enum class PageId { Check, Data, Train, Models };

/// What every page works with, and how pages speak to each other. It outlives the window and every job, so a job may
/// keep a reference to its workspace and its models.
class AppContext : public QObject {
    Q_OBJECT

public:
    AppContext(const Workspace& workspace, const Device& device);

    [[nodiscard]] const Workspace& workspace() const { return models_.workspace(); }
    ModelLibrary& models() { return models_; }
    JobRunner& jobs() { return jobs_; }

    /// Layout and drafts, kept in the workspace folder. Keys start with their page, as in "check/claim".
    QSettings& settings() { return settings_; }
    /// Restores a widget now and saves its changes. Call it once a splitter has its children.
    void remember(const QString& key, QSplitter* splitter);
    void remember(const QString& key, QLineEdit* edit);

signals:
    /// Any page may emit these. The first two also bring up the Check page.
    void openInCheck(const li4::Example& example);
    void useModelInCheck(const QString& name);
    void showPage(li4::ui::PageId page);
    void dataSetsChanged();
    void modelsChanged();
    /// Comes before the modelsChanged() for the same change.
    void modelRenamed(const QString& from, const QString& to);

private:
    QSettings settings_;
    ModelLibrary models_;
    JobRunner jobs_;  ///< Last, so that jobs end while what they use is still there.
};

}  // namespace li4::ui
