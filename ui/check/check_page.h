#pragma once

#include <QTimer>

#include "core/verify/prediction.h"
#include "ui/shell/app_context.h"
#include "ui/shell/page.h"

namespace li4::ui {

class AnswerCard;
class ExampleForm;
class GateView;
class ModelChooser;

/// A claim and its evidence on the left, the answer on the right, and the machinery below.
class CheckPage : public Page {
public:
    explicit CheckPage(AppContext& context);
    ~CheckPage() override;

private:
    void layOut();
    void open(const Example& example);
    void check();
    void makeStarter();
    void changeModel();
    void warmUp();
    void showResult(const Example& example, CheckResult result);
    void showNoResult(const QString& error = {});
    [[nodiscard]] bool needsStarter() const;

    AppContext& context_;
    ModelChooser* model_;
    ExampleForm* form_;
    AnswerCard* answer_;
    GateView* gates_;
    std::optional<Example> checked_;  ///< What the verdict on view is about.
    QTimer draftTimer_;
    LatestCall check_;
    LatestCall starter_;
    LatestCall warmUp_;
};

}  // namespace li4::ui
