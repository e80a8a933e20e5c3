#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/jvm/installation.h"
#include "engine/process/landlock.h"
#include "tests/app/program.h"
#include "tests/support/no_landlock.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

namespace duel::test {

class DoctorTest : public QObject {
    Q_OBJECT

    /// The exit status, and the name, state and message of each check that is not ok.
    static QString complaints(const Program& program) {
        const Finished run = program.run({"doctor", "--json"});
        QStringList lines{QString::number(run.status) + ' ' + fields(run.json(), "ok") + run.err};
        for (const auto& check : run.json()["checks"].toArray())
            if (check.toObject().value("state") != "ok")
                lines << fields(check.toObject(), "name state message");
        return lines.join('\n');
    }

    static void expect(const Program& program, const QString& pattern) {
        const QString found = complaints(program);
        QVERIFY2(found.contains(QRegularExpression("(?s)^1 false\n" + pattern + '$')), qPrintable(found));
    }

    /// Runs the program on a system that differs from this one as these arguments of bubblewrap say.
    static void alter(Program& program, const QStringList& arguments) {
        program.wrapper = QStringList{"bwrap", "--dev-bind", "/", "/"} + arguments;
    }

private slots:
    void aHealthySetUpPassesAndKeepsItsGames() {
        const Program program;
        QCOMPARE(program.run({"game", "list"}).status, 0);
        const QString database = program.path("user data/mutant-duel/games.sqlite");
        const QByteArray before = contentsOfFile(database);
        const Finished run = program.run({"doctor"});
        QVERIFY2(run.status == 0 && run.out.count(": Fine\n") == 6 && run.out.endsWith("ready to play.\n"),
                 qPrintable(run.out));
        QCOMPARE(contentsOfFile(database), before);
    }

    void everyProblemIsReportedAtOnce() {
        Program program;
        program.write("old/release", "JAVA_VERSION=\"11.0.2\"\n");
        QFile::setPermissions(program.path(program.write("old/bin/javac", "")), QFile::ExeOwner);
        program.hideJdks();
        program.environment.insert("JAVA_HOME", program.path("old"));
        program.write("user data/mutant-duel/games.sqlite", "these are not the games");
        withoutLandlock([&] {
            expect(program, "jdk failed .*default-jdk-headless.*/old is too old.\nsandbox failed .*install bubblewrap\n"
                            "trial skipped .*\ndata failed .*damaged.*backup.*");
        });
    }

    void aRefusedSandboxIsExplained() {
        Program program;
        program.forbidNamespaces();
        withoutLandlock(
            [&] { expect(program, "sandbox failed .*Landlock.*bwrap: .*namespaces.*\ntrial skipped [^\n]*"); });
    }

    void withoutNamespacesItPassesAndNamesLandlock() {
        if (const auto why = whyNoLandlock())
            QSKIP(qPrintable(*why));
        Program program;
        program.forbidNamespaces();
        const Finished run = program.run({"doctor"});
        QVERIFY2(run.status == 0 && run.out.contains("use Landlock"), qPrintable(run.out));
    }

    void missingFilesAreNamed() {
        Program program;
        const QString jars = shareFolder() + "/jars/test";
        alter(program, {"--tmpfs", jars, "--tmpfs", shareFolder() + "/exercises"});
        expect(program, "jars failed .*/jars/test.*\ntrial skipped .*\nexercises failed .*missing[^\n]*");
    }

    void aJarThatIsThereButBrokenFailsTheTrial() {
        Program program;
        const QString jar = findJars("test").filter("assertj-core").front();
        alter(program, {"--ro-bind", program.path(program.write("broken.jar", "PK")), jar});
        expect(program, "trial failed .*");
    }

    void aReadOnlyDataFolderFails() {
        Program program;
        QCOMPARE(program.run({"game", "list"}).status, 0);
        const QString data = program.path("user data");
        alter(program, {"--ro-bind", data, data});
        expect(program, "data failed .*read-only.*XDG_DATA_HOME[^\n]*");
    }
};

DUEL_TEST(DoctorTest)

} // namespace duel::test

#include "doctor_test.moc"
