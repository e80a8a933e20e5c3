#include "tests/engine/analysis/verdicts.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>
#include <QUuid>

namespace duel::test {

class CommandRunnerTest : public QObject {
    Q_OBJECT

    AnalysisOptions with(const QString& command, const QString& build = {}) const {
        return {.project = room_->path(), .sources = {"src"}, .build = build, .command = command, .jobs = 2};
    }

    /// It also proves that the project is as it was.
    QStringList verdicts(const AnalysisOptions& options) const {
        const auto before = room_->files();
        const AnalysisReport report = analyse(options, {}, {});
        return room_->files() == before ? verdictsIn(report) : QStringList{"the project was written to"};
    }

    std::optional<TestFolder> room_;

private slots:
    void init() { room_.emplace().write("src/a.sh", "a=1\nb=2\nc=3\n"); }

    void judgesEachMutantOnAFreshCopy() {
        const QString build = "test ! -e built && . src/a.sh && test $c = 3 && cp src/a.sh built";
        QCOMPARE(verdicts(with(". ./built; rm -r src; test $a = 1", build)),
                 QStringList({"a=2 -> Killed", "b=3 -> Survived", "c=4 -> CompileError"}));
    }

    void aPassStringOverrulesTheExitStatus() {
        AnalysisOptions options = with(". src/a.sh; if [ $a = 1 ]; then echo BUILD SUCCESSFUL; exit 1; fi", "true");
        options.passString = "BUILD SUCCESSFUL";
        QCOMPARE(verdicts(options), QStringList({"a=2 -> Killed", "b=3 -> Survived", "c=4 -> Survived"}));
        options.build = ". src/a.sh; [ $b != 2 ] || echo BUILD SUCCESSFUL";
        QCOMPARE(verdicts(options).at(1), "b=3 -> CompileError");
    }

    void aTimeoutEndsAllThatTheTestsStarted() {
        const QString mark = QUuid::createUuid().toString(QUuid::Id128);
        AnalysisOptions options =
            with(". src/a.sh; [ $a = 1 ] || { setsid sh -c 'sleep 600; : " + mark + "' & sleep 600; }");
        options.timeout = std::chrono::seconds(4);
        QCOMPARE(verdicts(options).front(), "a=2 -> Timeout");
        const QString search = "grep -ls '" + mark.first(8) + "[" + mark[8] + "]' /proc/[0-9]*/cmdline || true";
        QTRY_COMPARE_WITH_TIMEOUT(room_->shell(search), "", 30'000);
    }

    void aMachineThatHasBecomeSlowDetectsNothing() {
        // The sandbox shows the repository around a project as it is now.
        room_->write(".git", "");
        room_->write("project/src/a.sh", "a=1\n");
        AnalysisOptions options = with("[ ! -e ../busy ] || sleep 600");
        options.project += "/project";
        options.timeout = std::chrono::seconds(3);
        const AnalysisReport report =
            analyse(options, {.planned = [&](const AnalysisReport&) { room_->write("busy", ""); }}, {});
        QCOMPARE(verdictsIn(report), QStringList{"a=2 -> RuntimeError"});
    }

    void refusesAProjectThatIsNotWell() {
        DUEL_VERIFY_REFUSED(verdicts(with("true", "echo no compiler; false")),
                            "does not build.\n$ echo no compiler; false\nno compiler");
        DUEL_VERIFY_REFUSED(verdicts(with("printf 'red %s' test; false")), "red test");
        DUEL_VERIFY_REFUSED(verdicts(with("ctest")), "has no tests");
        DUEL_VERIFY_REFUSED(verdicts(with({})), "--command");
        AnalysisOptions options = with("sleep 600");
        options.timeout = std::chrono::seconds(1);
        DUEL_VERIFY_REFUSED(verdicts(options), "more than 1 second");
    }

    void aStopKeepsWhatIsDecided() {
        AnalysisOptions options = with(". src/a.sh; [ $b = 2 ] || sleep 600; test $a = 1");
        options.jobs = 1;
        std::stop_source stop;
        const AnalysisReport report = analyse(
            options, {.decided = [&](MutantPlace, const MutantResult&) { stop.request_stop(); }}, stop.get_token());
        QVERIFY(report.partial);
        QCOMPARE(verdictsIn(report), QStringList({"a=2 -> Killed", "b=3 -> Pending", "c=4 -> Pending"}));
    }

    void keepsAFileAsItWasSaved_data() {
        QTest::addColumn<bool>("hasBom");
        QTest::newRow("UTF-8") << true;
        QTest::newRow("windows-1252") << false;
        QTest::newRow("UTF-16LE") << true;
        QTest::newRow("UTF-16BE") << false;
    }

    void keepsAFileAsItWasSaved() {
        QFETCH(bool, hasBom);
        const TextFormat format{QTest::currentDataTag(), hasBom, true};
        room_->write("src/a.sh", encodeText("é yes\n# yes\n", format));
        room_->write("expected", encodeText("é no\n# yes\n", format));
        room_->write("mutations.cfg", "\xEF\xBB\xBF%yes%no\r\n\r\n");
        room_->write("ignorelist.cfg", "%#%\\n\r\n");
        room_->write("src/picture.png", "\xFF yes");
        QCOMPARE(verdicts(with("! cmp expected src/a.sh")), QStringList{"é no -> Killed"});
    }

    void runsAnAntProject() {
        room_->write("build.xml", "<project default='test'><target name='compile'><mkdir dir='out'/>"
                                  "<javac srcdir='src:test' destdir='out' includeantruntime='false'/></target>"
                                  "<target name='test' depends='compile'>"
                                  "<java classname='Check' classpath='out' failonerror='true'/></target></project>");
        room_->write("src/Lift.java", "class Lift {\n static final int MOST = 4;\n"
                                      "static final boolean LIT = true;\n}\n");
        room_->write("test/Check.java", "public class Check { public static void main(String[] a) {"
                                        "if (Lift.MOST != 4) throw new Error(); } }");
        room_->write("mutations.cfg", "%true%false\n%true%maybe\n");
        AnalysisOptions options = with("ant");
        options.sources = QStringList{"src/Lift.java"};
        options.passString = "BUILD SUCCESSFUL";
        QCOMPARE(verdicts(options),
                 QStringList({"static final int MOST = 5; -> Killed", "static final boolean LIT = false; -> Survived",
                              "static final boolean LIT = maybe; -> CompileError"}));
    }

    void runsACMakeProjectThatIsBuiltAlready() {
        QFile::remove(room_->path("src/a.sh"));
        room_->write("CMakeLists.txt",
                     "cmake_minimum_required(VERSION 3.20)\nproject(P CXX)\nenable_testing()\n"
                     "add_executable(check check.cpp src/lift.cpp)\nadd_test(NAME check COMMAND check)\n");
        room_->write("src/lift.cpp", "bool isFull(int n) { return n == 4; }\n"
                                     "struct S { void operator++() {} } s;\nvoid step() { ++s; }\nbool lit = true;\n");
        room_->write("check.cpp", "bool isFull(int); int main() { return isFull(4) ? 0 : 1; }\n");
        room_->shell("cmake -G Ninja -B build && cmake --build build");
        QCOMPARE(verdicts(with("ctest --test-dir build", "cmake --build build")),
                 QStringList({"bool isFull(int n) { return n != 4; } -> Killed",
                              "bool isFull(int n) { return n == 5; } -> Killed",
                              "struct S { void operator--() {} } s; -> CompileError",
                              "void step() { --s; } -> CompileError", "bool lit = false; -> Survived"}));
    }
};

DUEL_TEST(CommandRunnerTest)

} // namespace duel::test

#include "command_runner_test.moc"
