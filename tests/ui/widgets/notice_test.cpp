#include "tests/support/suite.h"
#include "ui/widgets/notice.h"

#include <QTest>

namespace duel::test {

class NoticeTest : public QObject {
    Q_OBJECT

    static void press(const Notice& notice, const QString& name) {
        for (QPushButton* button : notice.findChildren<QPushButton*>())
            if (button->isVisible() && button->objectName() == name)
                return button->click();
        QFAIL(qPrintable("no button " + name));
    }

private slots:
    void plainTextIsShownAsItIs() {
        const QString text = "<b>O'Neil</b> &amp; \"{{x}}\"\n\n  indented";
        Notice notice("Result");
        notice.say(Tone::Info, text);
        QCOMPARE(notice.text(), text);
    }

    void decliningAQuestionBringsBackTheMessageWithItsButtons() {
        Notice notice("Result");
        QStringList done;
        notice.say(Tone::Info, "A hint");
        named("next-hint", notice.offer("Next hint", [&] { done << "hint"; }));
        notice.confirm("Pass?", "Pass", Look::Plain, [&] { done << "pass"; });
        press(notice, "decline");
        QCOMPARE(notice.text(), "A hint");
        press(notice, "next-hint");
        QCOMPARE(done, QStringList{"hint"});
    }
};

DUEL_TEST(NoticeTest)

} // namespace duel::test

#include "notice_test.moc"
