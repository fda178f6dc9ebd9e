#include <QScrollBar>
#include <QSemaphore>
#include <QTextDocument>

#include "tests/ui/support/test_window.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/deletion_dialog.h"
#include "ui/widgets/text_box.h"

using namespace li4;
using namespace li4::ui;

class WidgetsTest : public QObject {
    Q_OBJECT

private slots:
    void aParagraphBreaksAWordThatIsWiderThanItself() {
        QWidget card;
        QLabel* text = paragraph();
        (new QVBoxLayout(&card))->addWidget(text, 0, Qt::AlignTop);
        card.show();
        for (const auto& [width, letters] : {std::pair{300, 200}, {200, 200}, {200, 300}}) {
            card.resize(width, 600);
            text->setText(QString(letters, 'm'));
            QTest::qWait(1);
            text->repaint();
            const QSizeF drawn = text->findChild<QTextDocument*>()->size();
            QVERIFY(text->width() < width && drawn.width() <= text->width() && drawn.height() <= text->height());
        }
    }

    void aTextBoxThatOverflowsScrollsOnlyUpAndDown() {
        QWidget card;
        auto* box = new TextBox({}, 2, 4);
        (new QVBoxLayout(&card))->addWidget(box);
        card.resize(300, 300);
        card.show();
        box->setPlainText(QString("i").repeated(3000) + QString(" word").repeated(300));
        QTRY_VERIFY(box->verticalScrollBar()->isVisible());
        QVERIFY(!box->horizontalScrollBar()->isVisible());
    }

    void aJobThatEndsDespiteCancelIsStillAnnounced() {
        QSemaphore started;
        QSemaphore mayEnd;
        bool announced = false;
        const test::TestWindow app;
        const auto work = [&](const Task& /*task*/) {
            started.release();
            mayEnd.acquire();
        };
        confirmDeletion(app.context(), &app.window(), {.work = work, .done = [&] { announced = true; }});
        app.click("Delete");
        started.acquire();
        app.click("Cancel Delete");
        QTest::qWait(1);
        mayEnd.release();
        app.finishJobs();
        QVERIFY(announced);
    }
};

LI4_UI_TEST(WidgetsTest);

#include "widgets_test.moc"
