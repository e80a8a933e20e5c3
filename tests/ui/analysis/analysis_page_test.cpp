#include "engine/analysis/report/report_files.h"
#include "engine/analysis/report/report_json.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "tests/ui/sample_pack.h"
#include "ui/editor/class_editor.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>

namespace duel::test {
namespace {

/// A project whose test misses the edge at 18 in `Ticket`, and nothing in `gates/Gate`.
QString writeProject(const Player& player, const QString& assertion = "assertEquals(2, new Ticket().fare(3));") {
    const QString project = player.folder() + "/my tickets";
    replaceFile(project + "/src/main/java/Ticket.java", ticketSource().toUtf8());
    replaceFile(project + "/src/main/java/gates/Gate.java",
                "package gates;\npublic class Gate {\n    public static int lanes() { return 4; }\n}\n");
    replaceFile(project + "/src/test/java/TicketTest.java",
                ticketTest(assertion + " assertEquals(4, gates.Gate.lanes());").toUtf8());
    return project;
}

void chooseProject(Player& player, const QString& project) {
    player.launch();
    player.click("analyse-project");
    player.fill("project-folder", project);
}

} // namespace

class AnalysisPageTest : public QObject {
    Q_OBJECT

public slots:
    void noteOpened(const QUrl& file) { opened_ = file.toLocalFile(); }

private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", data_.path().toUtf8()); // Reports go there.
        QDesktopServices::setUrlHandler("file", this, "noteOpened");
    }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void theBuildDownloadsOnlyAfterAsking_data() { addSchemes(); }

    void theBuildDownloadsOnlyAfterAsking() {
        playInScheme([](Player& player) {
            const QString project = writeProject(player);
            replaceFile(project + "/mvnw", "echo The wrapper has run.; exit 1");
            replaceFile(project + "/.mvn/wrapper/maven-wrapper.properties",
                        "distributionUrl=https://example.org/apache-maven-0-bin.zip");
            replaceFile(
                project + "/pom.xml",
                "<project><modelVersion>4.0.0</modelVersion><parent><groupId>a</groupId><artifactId>absent</artifactId>"
                "<version>1</version></parent><artifactId>b</artifactId></project>");
            chooseProject(player, project);
            player.click("analyse");
            player.waitToRead("mvnw has not downloaded its version of Maven.");
            player.look("analysis-fetch");
            player.click("fetch");
            player.waitToRead("The wrapper has run.");
        });
    }

    void aSurvivorGetsATestAndAGame_data() { addSchemes(); }

    void aSurvivorGetsATestAndAGame() {
        playInScheme([this](Player& player) {
            chooseProject(player, writeProject(player));
            player.click("options");
            player.look("project");
            player.click("analyse");
            player.click("open-report");
            QVERIFY(textOfFile(opened_).contains("Ticket.java"));
            player.waitToRead("Ticket.java, 2 survivor");
            player.pick("mutants", "4 · ");
            player.waitToRead("Reached by 1 test");
            const auto* source = player.control<ClassEditor>("source");
            QCOMPARE(source->framedLines(), Lines{4});
            QCOMPARE(source->noteAt(4)->badges.size(), 2U);
            QCOMPARE(source->noteAt(5)->depth, 1);
            QCOMPARE(source->noteAt(6)->depth, 0);
            player.look("analysis");

            player.click("suggest-test");
            QVERIFY(player.editor("source-view")->text().contains("fare(18)"));
            player.look("suggestion");
            player.click("copy-test");
            const QString test = QGuiApplication::clipboard()->text();
            player.press(Qt::Key_Escape);

            player.click("play-class");
            player.waitToRead("2 of 2 alive");
            player.write("test-editor", test);
            player.click("submit-test");
            player.waitToRead("killed by test 1");
            player.press(Qt::Key_Left, Qt::AltModifier);

            player.control("open-report");
            replaceFile(player.folder() + "/my tickets/src/test/java/TicketSurvivorTest.java", test.toUtf8());
            player.press(Qt::Key_F5);
            player.control("open-report");
            player.waitToRead("Ticket.java, 0 survivor");
            player.waitToRead("100%");
            player.waitToRead("2 more killed");

            QVERIFY(QFile::remove(player.folder() + "/my tickets/src/test/java/TicketSurvivorTest.java"));
            player.press(Qt::Key_F5);
            player.waitToRead("Last run: 100% · 2 new survivor");
            player.pick("mutants", "4 · ");
            player.waitToRead("Survived, new");
            player.click("set-aside");
            player.look("analysis-again");
            QStringList lines = ticketSource().split('\n');
            lines[3] += ' ' + QGuiApplication::clipboard()->text() + "nobody is 18";
            replaceFile(player.folder() + "/my tickets/src/main/java/Ticket.java", lines.join('\n').toUtf8());
            player.press(Qt::Key_F5);
            player.control("open-report");
            player.waitToRead("Ticket.java, 1 survivor");
            QVERIFY(!player.everything().contains("new survivor"));
        });
    }

    void remembersProjectsWithTheirOptions_data() { addSchemes(); }

    void remembersProjectsWithTheirOptions() {
        playInScheme([](Player& player) {
            const QString project = player.folder() + "/my, <b>script";
            replaceFile(project + "/flags.c", "int a = true;\n");
            chooseProject(player, project);
            QVERIFY(!player.has("recent-projects"));
            player.click("options");
            player.fill("sources", "flags.c");
            player.fill("test-command", "grep -q true flags.c");
            player.click("analyse");
            player.control("open-report");
            player.quit();

            player.launch();
            player.click("analyse-project");
            player.control("recent-projects");
            player.look("recent-projects");
            player.pick("recent-projects", "my, <b>script");
            player.waitToRead("Last run: 100%");
        });
    }

    void resultsStreamAndCancelKeepsThem() {
        play([](Player& player) {
            const QString project = player.folder() + "/script";
            // The first mutant passes at once, and the second keeps the tests waiting.
            replaceFile(project + "/flags.c", "int a = true;\nint b = true;\n");
            chooseProject(player, project);
            player.click("options");
            player.fill("sources", "flags.c");
            player.fill("test-command", "if grep -q 'b = false' flags.c; then sleep 100; else sleep 1; fi");
            player.click("analyse");
            player.waitToRead("flags.c, 1 survivor");
            player.waitToRead("1 of 2");
            player.look("analysing");
            QVERIFY(!player.has("suggest-test") && !player.has("play-class"));
            player.click("cancel");
            player.waitToRead("This report is partial");
            QVERIFY(readReport(usualReportFolder(project)).partial);

            player.click("run-again");
            player.click("back");
            player.click("confirm");
            player.control("project-folder");
        });
    }

    void aProjectThatFailsItsTestsIsRefusedWithTheReason() {
        play([](Player& player) {
            chooseProject(player, writeProject(player, "assertEquals(77, new Ticket().fare(3));"));
            player.press(Qt::Key_Return);
            player.waitToRead("expected: <77>");
            player.look("analysis-refused");
            writeProject(player);
            player.click("try-again");
            player.control("open-report");
        });
    }

    void withoutASandboxEachProjectNeedsConsentOfItsOwn() {
        play([](Player& player) {
            const QString project = player.folder() + "/script";
            const QString trace = player.folder() + "/ran";
            const QString refusing = player.folder() + "/bin/bwrap";
            replaceFile(project + "/flags.c", "int a = true;\n");
            replaceFile(refusing, "#!/bin/sh\nexit 1\n");
            QVERIFY(QFile::setPermissions(refusing, QFile::ReadOwner | QFile::ExeOwner));
            player.worker().start();
            const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
            qputenv("PATH", player.folder().toUtf8() + "/bin:" + qgetenv("PATH"));
            chooseProject(player, project);
            player.click("options");
            player.fill("sources", "flags.c");
            player.fill("test-command", "touch '" + trace + "'");
            player.click("analyse");
            player.waitToRead("they can change your files");
            player.look("analysis-consent");
            QVERIFY(!QFile::exists(trace));
            player.click("run-without-sandbox");
            player.control("open-report");
            QVERIFY(QFile::remove(trace));

            player.click("back");
            player.click("analyse");
            player.control("run-without-sandbox");
            QVERIFY(!QFile::exists(trace));
        });
    }

private:
    QTemporaryDir data_;
    QString opened_;
};

DUEL_TEST(AnalysisPageTest)

} // namespace duel::test

#include "analysis_page_test.moc"
