#include "engine/base/files.h"
#include "engine/base/language.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QSplitter>

namespace duel::test {
namespace {

QSplitter* splitterAround(QWidget* widget) {
    while (!qobject_cast<QSplitter*>(widget))
        widget = widget->parentWidget();
    return static_cast<QSplitter*>(widget);
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        applyTheme(Scheme::Light);
        installLanguage();
    }

    void theColoursFollowTheSystemUntilSomeAreChosen() {
        play([](Player& player) {
            player.begin({});
            CodeEditor* editor = player.editor("mutant-editor");
            const auto paper = [editor] {
                return editor->viewport()->grab().toImage().pixelColor(300, editor->height() - 20);
            };
            player.window().setSystemScheme(Scheme::Dark);
            QCOMPARE(paper(), themeFor(Scheme::Dark).surface);

            player.press(Qt::Key_Comma, Qt::ControlModifier);
            player.pick("colours", "Light");
            player.window().setSystemScheme(Scheme::Dark);
            QCOMPARE(paper(), themeFor(Scheme::Light).surface);
            player.quit();

            applyTheme(Scheme::Dark);
            player.launch();
            QCOMPARE(currentScheme(), Scheme::Light);
            player.press(Qt::Key_Comma, Qt::ControlModifier);
            player.pick("colours", "Follow the system");
            QCOMPARE(currentScheme(), Scheme::Dark);
        });
    }

    void textGrowsAtOnceAndStaysSo() {
        play([](Player& player) {
            const GameId game = player.begin({});
            const auto heights = [&] {
                return std::pair(player.editor("mutant-editor")->textHeight(0),
                                 player.control("submit-mutant")->fontMetrics().height());
            };
            const auto usual = heights();
            player.press(Qt::Key_Plus, Qt::ControlModifier);
            player.press(Qt::Key_Plus, Qt::ControlModifier);
            const auto larger = heights();
            QVERIFY(larger.first > usual.first && larger.second > usual.second);
            player.quit();

            player.launch();
            player.window().openGame(game);
            QCOMPARE(heights(), larger);
            player.press(Qt::Key_0, Qt::ControlModifier);
            QCOMPARE(heights(), usual);
        });
    }

    void theWindowAndItsSplittersComeBackAsTheyWereLeft() {
        play([](Player& player) {
            const GameId game = player.begin({});
            QSplitter* splitter = splitterAround(player.editor("mutant-editor"));
            const int before = splitter->sizes().front();
            QWidget* handle = splitter->handle(1);
            QTest::mousePress(handle, Qt::LeftButton, {}, {4, 50});
            QTest::mouseMove(handle, {-96, 50});
            QTest::mouseRelease(handle, Qt::LeftButton, {}, {4, 50});
            QCOMPARE(splitter->sizes().front(), before - 100);
            player.window().resize(700, 500);
            player.quit();

            player.launch();
            player.window().openGame(game);
            QVERIFY(std::abs(splitterAround(player.editor("mutant-editor"))->sizes().front() - (before - 100)) <= 2);
            player.window().showAsRemembered();
            QCOMPARE(player.window().size(), QSize(700, 500));
        });
    }

    void theLanguageChangesWithoutARestart() {
        play([](Player& player) {
            player.launch();
            player.press(Qt::Key_Comma, Qt::ControlModifier);
            player.pick("language", "Deutsch");
            player.waitUntil([] { return currentLanguage() == "de"; }, "German");
            QCOMPARE(player.control<QComboBox>("language")->currentText(), "Deutsch");
            player.quit();
            QCOMPARE(Settings(player.folder()).language(), "de");
        });
    }

    void nonsenseInTheFileGivesTheDefaults() {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("settings.ini"),
                    "scheme=plaid\r\ntext-size=-3\r\ncode-zoom=big\r\nlanguage=../x\r\n[unclosed\r\n\xff\xfe");
        const Settings settings(folder.path());
        QVERIFY(!settings.scheme());
        QCOMPARE(settings.textSize(), 100);
        QCOMPARE(settings.codeZoom(), 0);
        QCOMPARE(settings.language(), QString());
    }

    void aFileThatCannotBeWrittenIsReported() {
        play([](Player& player) {
            QVERIFY(QDir(player.folder()).mkdir("settings.ini"));
            player.launch();
            player.press(Qt::Key_Comma, Qt::ControlModifier);
            player.pick("colours", "Dark");
            player.waitToRead("your settings last only until you close the window");
            QCOMPARE(currentScheme(), Scheme::Dark);
        });
    }
};

DUEL_TEST(SettingsTest)

} // namespace duel::test

#include "settings_test.moc"
