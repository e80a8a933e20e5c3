#include "engine/base/error.h"
#include "engine/export/game_export.h"
#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace duel::test {

class GameExportTest : public QObject {
    Q_OBJECT

    QString folder() const { return temporary_->filePath("our gäme"); }

    /// A program's output, after its exit status if that is not 0.
    QString output(const QString& program, const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(folder());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool succeeded = process.waitForFinished(300'000) && process.exitCode() == 0;
        return (succeeded ? "" : "failed: ") + QString::fromUtf8(process.readAll());
    }

    QString git(const QString& arguments) const { return output("git", arguments.split(' ')); }

    static QStringList everythingIn(const QString& path) {
        return QDir(path).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    static Table playedGame() {
        Table table({.witnessRequired = true}, {{"<b>Zoë</b>"}, {"..."}});
        table.play({MoveKind::Attack, "first mutant", "class W { /* secret */ }"});
        table.play({MoveKind::Attack, "secret mutant", "class W { /* secret */ }"});
        table.play({MoveKind::Defend, "class T { /* secret */ }"}, {{}, {passes(1, 1)}});
        table.claim(1);
        table.play({MoveKind::Prove, "class P { /* A proof is for both sides. */ }", {}, MutantId{1}});
        return table;
    }

    std::optional<QTemporaryDir> temporary_;

private slots:
    void init() { temporary_.emplace(); }

    void writesACommitForEachMove() {
        Table table = playedGame();
        table.end();
        const Exported done = exportGame(table.state(), folder());
        QCOMPARE(done.commits, 7);
        QCOMPARE(done.leftOut, 0);
        QCOMPARE(git("rev-list --count main"), "7\n");
        QCOMPARE(git("log -1 --format=%an|%s|%b HEAD~3"),
                 "(...)|... submitted test 1, which killed no mutant.|"
                 "+1 Test 1 ran mutant 1 and still passed\nAttacker 3, Defender 0\n\n");
        QCOMPARE(git("log -1 --format=%an HEAD~5"), "(b)Zoë(/b)\n");
        QCOMPARE(git("ls-files").simplified(),
                 ".gitignore README.md mutants/1/shop/Stock.java mutants/2/shop/Stock.java pom.xml "
                 "proofs/1/shop/P.java src/main/java/shop/Item.java src/main/java/shop/Stock.java "
                 "src/test/java/shop/T_T1.java witnesses/1/shop/W.java witnesses/2/shop/W.java");
        QCOMPARE(git("show HEAD:src/main/java/shop/Stock.java"), "<class>");
        QVERIFY(git("show HEAD:README.md")
                    .contains("1. \\<b\\>Zoë\\</b\\> planted mutant 1, and it is alive.\n   - +1 Mutant 1 survived"));
        QCOMPARE(git("status --porcelain"), "");
        QCOMPARE(git("fsck --strict --no-progress"), "");
        QCOMPARE(everythingIn(temporary_->path()), QStringList{"our gäme"});
    }

    void leavesOutWhatIsHiddenAndSaysSo() {
        QCOMPARE(exportGame(playedGame().state(), folder()).leftOut, 4);
        const QString everyObject = git("cat-file --batch-all-objects --batch");
        QVERIFY(everyObject.contains("first mutant"));
        QVERIFY(!everyObject.contains("secret"));
        QVERIFY(git("show HEAD:README.md").contains("leaves out 4 hidden sources"));
    }

    void fillsAnEmptyFolderAndMakesMissingOnes() {
        QVERIFY(QDir().mkpath(folder()));
        exportGame(Table().state(), folder());
        QCOMPARE(everythingIn(folder()), QStringList({".git", ".gitignore", "pom.xml", "README.md", "src"}));
        QCOMPARE(git("status --porcelain"), "");
        exportGame(Table().state(), temporary_->filePath("a/b/"));
        QVERIFY(QFile::exists(temporary_->filePath("a/b/pom.xml")));
    }

    void refusesAFolderThatIsNotEmpty() {
        QVERIFY(QDir().mkpath(folder()));
        QVERIFY(QFile(folder() + "/.notes").open(QFile::WriteOnly));
        for (const QString& target : {folder(), folder() + "/.notes", folder() + "/.notes/below", QString()})
            QVERIFY_THROWS_EXCEPTION(InputError, exportGame(Table().state(), target));
        QCOMPARE(everythingIn(folder()), QStringList{".notes"});
    }

    void leavesNothingBehindWhenItFails() {
        const Game game({{"", "A", "class A {}", {{"../../../../Escape.java", "class Escape {}"}}}, {}});
        QVERIFY_THROWS_EXCEPTION(EngineError, exportGame(game.state(), folder() + "/deep"));
        QCOMPARE(everythingIn(temporary_->path()), QStringList());
    }

    void mavenRunsEveryTest() {
        const QString source = "package shop; class Stock { interface Till {} static int n; static int next() { "
                               "return ++n; } }";
        Table table;
        table.game = Game({{"shop", "Stock", source}, {}});
        for (
            const char* test : {
                R"(import org.junit.*; public class Same { @Test public void t() { Assert.assertEquals(1, Stock.next());
                    org.hamcrest.MatcherAssert.assertThat("é".length(), org.hamcrest.Matchers.is(1)); } })",
                R"(import org.junit.jupiter.api.*; class Same { @Test void t() {
                    org.assertj.core.api.Assertions.assertThat(Stock.next()).isEqualTo(1); } })",
                R"(class Aid {} public class Test { @org.junit.jupiter.api.Test void t() { new Aid();
                    com.google.common.truth.Truth.assertThat("Test").hasLength(4); Stock.Till till = org.mockito.Mockito.mock(); } })",
                R"(class Aid {} class Odd$ { @org.junit.jupiter.api.Test void t() { assert Stock.next() == 1; } })"})
            table.play({MoveKind::Defend, QString("package shop; ") + test});
        table.end();
        exportGame(table.state(), folder());

        const QString log = output("env", {"LC_ALL=C.UTF-8", "mvn", "-B", "test"});
        if (!log.contains("Tests run: 4, Failures: 0, Errors: 0, Skipped: 0") || !log.contains("BUILD SUCCESS")) {
            QTextStream(stdout) << log;
            QFAIL("Maven did not pass four tests.");
        }
        QCOMPARE(git("status --porcelain"), "");
    }
};

DUEL_TEST(GameExportTest)

} // namespace duel::test

#include "game_export_test.moc"
