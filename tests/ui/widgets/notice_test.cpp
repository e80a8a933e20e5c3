#include "tests/support/suite.h"
#include "ui/widgets/notice.h"

#include <QTest>

namespace duel::test {

class NoticeTest : public QObject {
    Q_OBJECT

    static void press(const Notice& notice, const QString& caption) {
        for (QPushButton* button : notice.findChildren<QPushButton*>())
            if (button->isVisible() && button->text() == caption)
                return button->click();
        QFAIL(qPrintable("no button " + caption));
    }

private slots:
    void decliningAQuestionBringsBackTheMessageWithItsButtons() {
        Notice notice("Result");
        QStringList done;
        notice.say(Tone::Info, "A hint");
        notice.offer("Next hint", [&] { done << "hint"; });
        notice.confirm("Pass?", "Pass", Look::Plain, [&] { done << "pass"; });
        press(notice, "Cancel");
        QCOMPARE(notice.text(), "A hint");
        press(notice, "Next hint");
        QCOMPARE(done, QStringList{"hint"});
    }
};

DUEL_TEST(NoticeTest)

} // namespace duel::test

#include "notice_test.moc"
