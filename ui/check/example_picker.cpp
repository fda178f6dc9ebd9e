#include "ui/check/example_picker.h"

#include <QBoxLayout>
#include <QScrollArea>

#include "ui/widgets/basics.h"

namespace li4::ui {

namespace {

std::vector<std::pair<QString, Example>> examples() {
    return {
        {"Health",
         {.claim = "Masks do nothing against the virus.",
          .passages = {{"In a trial across 40 schools, classes that wore masks had half as many infections as classes "
                        "that did not."},
                       {"The schools did not record how often their rooms were aired."}}}},
        {"History",
         {.claim = "The Berlin Wall stood for more than 25 years.",
          .passages = {{"East Germany built the Berlin Wall in August 1961. It divided the city for 28 years, until "
                        "the crossings were opened in November 1989."}}}},
        {"With a question",
         {.claim = "Coffee makes people live longer.",
          .passages = {{"The survey asked 2,000 adults how many cups of coffee they drink, and where they buy it."}},
          .question = "Does coffee affect how long people live?"}},
        {"Two sources",
         {.claim = "Rents in the city fell last year.",
          .passages = {{"The housing office reports that the average rent in the city dropped by 3% last year."},
                       {"According to the tenants' union, rents in the city rose by 5% last year."}}}},
    };
}

}  // namespace

QWidget* makeExamplePicker(const std::function<void(const Example&)>& picked) {
    auto* picker = new QWidget;
    auto* column = new QVBoxLayout(picker);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(plainLabel("Does the evidence support the claim?", "headline"));
    column->addWidget(
        paragraph("Type a claim, paste the evidence and press Ctrl+Enter. Your text stays on this computer.", "muted"));
    column->addSpacing(6);
    column->addWidget(plainLabel("Or try an example", "field"));
    for (const auto& [topic, example] : examples()) {
        QPushButton* button = pushButton({}, "choice");
        const QString claim = QString::fromStdString(example.claim);
        button->setAccessibleName("Example: " + claim);
        auto* row = new QHBoxLayout(button);
        row->setContentsMargins(12, 0, 12, 0);
        row->addWidget(new ElidedLabel(claim), 1);
        row->addWidget(plainLabel(topic, "muted"));
        QObject::connect(button, &QPushButton::clicked, picker, [picked, chosen = example] { picked(chosen); });
        column->addWidget(button);
    }
    column->addStretch();
    return scrolled(picker);
}

}  // namespace li4::ui
