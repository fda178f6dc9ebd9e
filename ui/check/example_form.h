#pragma once

#include <QUndoStack>

#include "datasets/example.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

class PassageList;
class TextBox;

/// Where the claim, the question and the evidence are typed.
class ExampleForm : public Card {
    Q_OBJECT

public:
    explicit ExampleForm(const Example& draft);

    [[nodiscard]] Example example() const;
    /// Replaces all that was typed, in a way that can be undone.
    void replace(const Example& example);
    /// Shown below the claim until it is edited.
    void rejectClaim(const QString& message);

signals:
    void edited();
    void cleared();
    void checkAsked();

private:
    class Replacement;

    void fill(const Example& example);
    void addFields();
    void addButtons();

    TextBox* claim_;
    TextBox* question_;
    PassageList* passages_;
    InlineMessage* claimError_ = new InlineMessage;
    QUndoStack history_;
};

}  // namespace li4::ui
