#include "ui/check/verdict_view.h"

#include <QTest>

#include "tests/ui/support/suite.h"
#include "ui/widgets/basics.h"

using namespace li4;
using namespace li4::ui;

namespace {

QString textOf(const CheckResult& result) {
    const std::unique_ptr<QWidget> view(makeVerdictView(result));
    QStringList lines;
    for (const QLabel* label : view->findChildren<QLabel*>()) {
        lines << (label->textFormat() == Qt::PlainText ? label->text() : "markup");
    }
    return lines.join('\n');
}

const JudgedPassage supporting{"Rents fell.", "<i>office</i>", Label::Supported, {0.999F, 0.001F}};
const JudgedPassage refuting{"<b>Rents</b> rose.", "union", Label::Refuted, {0.3F, 0.7F}};

}  // namespace

class VerdictViewTest : public QObject {
    Q_OBJECT

private slots:
    void aTwoWayVerdictIsSaidInWordsAndIsNeverCertain() {
        const QString text = textOf({{Verdict::Supported, supporting.probabilities, {"It was cut."}}, {supporting}});
        QVERIFY(text.startsWith("The evidence supports the claim\nSupported\n>99%\nRefuted\n<1%\nIt was cut.\n"));
        QVERIFY(text.endsWith("<i>office</i>\nDeciding passage\nRents fell."));
    }

    void aConflictShowsTheOtherSideHoweverManyPassagesOutweighIt() {
        CheckResult result{{Verdict::Conflicting, supporting.probabilities}, std::vector(80, supporting)};
        result.passages.push_back(refuting);
        const QString text = textOf(result);
        QVERIFY(text.startsWith("The sources disagree"));
        QVERIFY(!text.contains("\nRefuted\n"));
        QVERIFY(text.contains("One side\nRents fell.\nRefuted 70%\n·  union\nThe other side\n<b>Rents</b> rose."));
        QCOMPARE(text.count("Rents fell."), 49);
        QVERIFY(text.contains("50 of the 81 passages"));
    }

    void noEvidenceIsNeverSaidToSupportAClaim() {
        QVERIFY(textOf({{Verdict::Supported, supporting.probabilities}}).startsWith("There is no evidence"));
    }
};

LI4_UI_TEST(VerdictViewTest);

#include "verdict_view_test.moc"
