#pragma once

#include <map>

#include "core/library/model_details.h"
#include "ui/widgets/job_progress.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

/// One model: what it is, what may be done with it, and how its download is going.
class DetailsCard : public Card {
    Q_OBJECT

public:
    /// In the order of their buttons. The first that applies is the primary one.
    enum class Action { Download, SetUp, Use, Add, Make, SetDefault, Rename, Export, Delete, Cancel };

    DetailsCard();

    /// While the model is `busy`, the card shows progress and offers only Cancel.
    void present(const ModelDetails& model, bool busy);
    void setProgress(const JobStatus& status);
    /// As a click on its button, if that is on offer.
    void trigger(Action action);
    [[nodiscard]] InlineMessage& message() const { return *message_; }

signals:
    void chosen(li4::ui::DetailsCard::Action action);

private:
    void offerActions(const ModelDetails& model, bool busy);

    QLabel* name_ = paragraph({}, "headline");
    QLabel* purpose_ = paragraph({}, "muted");
    QGridLayout* actions_ = new QGridLayout;
    std::map<Action, QPushButton*> buttons_;
    JobProgressBar* bar_ = new JobProgressBar;
    QLabel* stage_ = paragraph({}, "muted");
    InlineMessage* message_ = new InlineMessage;
    QScrollArea* facts_ = scrolled(new QWidget);
};

}  // namespace li4::ui
