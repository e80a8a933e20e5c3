#include "engine/packs/format/pack_reader.h"
#include "engine/store/progress_store.h"
#include "tests/app/program.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QJsonArray>
#include <QTest>

namespace duel::test {

class SharingCommandsTest : public QObject {
    Q_OBJECT

    Finished pack(const QString& arguments) const { return program_->run(("pack " + arguments).split(' ')); }

    QJsonObject installed() const {
        for (const auto& listed : pack("list --json").json()["packs"].toArray())
            if (listed.toObject()["name"] == "lessons")
                return listed.toObject();
        return {};
    }

    void retitle(const QByteArray& title) const {
        const QByteArray manifest = filesBelow(program_->path("lessons"))["pack.toml"];
        program_->write("lessons/pack.toml", "format = 1\nname = \"lessons\"\ntitle = \"" + title + "\"\n" +
                                                 manifest.sliced(manifest.indexOf("[[chapter]]")));
    }

    void solveLesson() const {
        const Exercise lesson = *loadPack(program_->path("lessons")).exercises().at(0);
        for (const JavaFile& solution : lesson.teacher.solutions)
            ProgressStore(program_->path("user data/mutant-duel"))
                .addAttempt(
                    "lessons/" + lesson.name,
                    {{SubmissionKind::Test, solution.source}, AttemptResult::Solved, QDateTime::currentDateTime()});
    }

    std::optional<Program> program_;

private slots:
    void init() {
        program_.emplace();
        QCOMPARE(pack("new lessons").status, 0);
    }

    void aStudentsProgressOutlivesUpdateAndRemoval() {
        QCOMPARE(pack("publish lessons out --json").json()["commit"].toString().size(), 40);
        DUEL_VERIFY_HOLDS(program_->run({"pack", "install", "file://" + program_->path("out")}).out,
                          "Installed lessons");
        const auto first = [&] { return installed()["exercises"].toArray().at(0).toObject(); };
        solveLesson();

        retitle("Second edition");
        QCOMPARE(pack("publish lessons out -m Retitle").status, 0);
        DUEL_VERIFY_HOLDS(pack("update").out, "Updated lessons");
        QCOMPARE(installed()["title"], "Second edition");
        QCOMPARE(first()["solved"], true);

        QCOMPARE(pack("remove lessons").status, 0);
        QVERIFY(installed().isEmpty());
        QCOMPARE(pack("export lessons c.zip").status, 0);
        QCOMPARE(pack("install c.zip").status, 0);
        QCOMPARE(first()["solved"], true);
    }

    void anUpdateTellsWhatChangedAndWhatIsNoLongerSolved_data() {
        QTest::addColumn<QString>("handOut");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("messages");
        const QString both = "  From the author: Harder\n  From the author: Skipped\n";
        QTest::newRow("git") << "publish lessons out"
                             << "file://%1/out" << both;
        QTest::newRow("clone") << "publish lessons out"
                               << "%1/out" << both;
        QTest::newRow("zip") << "export lessons out.zip"
                             << "%1/out.zip"
                             << "  From the author: Harder\n";
    }

    void anUpdateTellsWhatChangedAndWhatIsNoLongerSolved() {
        QFETCH(QString, handOut);
        QFETCH(QString, source);
        QFETCH(QString, messages);
        pack(handOut + " -m First");
        QCOMPARE(program_->run({"pack", "install", source.arg(program_->path("."))}).status, 0);
        solveLesson();
        const auto status = [&] { return installed()["exercises"].toArray().at(0)["status"].toString(); };
        QCOMPARE(status(), "solved");

        retitle("Second edition");
        pack(handOut + " -m Skipped");
        const QString lift = loadPack(program_->path("lessons")).exercises().at(0)->classUnderTest.source;
        program_->write("lessons/exercises/full-lift/mutants/new.java",
                        replaced(lift, "return ", "return kilograms != 7 && ").toUtf8());
        pack(handOut + " -m Harder");
        QCOMPARE(pack("update").out, "Updated lessons. Your progress is kept.\n  Changed: full-lift\n" + messages);
        QCOMPARE(status(), "changed");
        DUEL_VERIFY_HOLDS(pack("list").out, "changed since you solved it");
        QCOMPARE(pack("update").out, "lessons is up to date.\n");
    }

    void noGameIsPlayedOnAPuzzleWithoutItsAnswer() {
        createPack(program_->path("tolls"), toll::packOf({withoutAnswer(toll::withheld(true))}));
        const Finished refused = program_->run({"game", "new", "--exercise", "tolls/exam"});
        QCOMPARE(refused.status, 2);
        DUEL_VERIFY_HOLDS(refused.err, "withholds the answer of tolls/exam");
    }

    void theRefereeFindsHelpersBesideAClassAndInItsPack() {
        const auto gate = [](const QString& fee) -> QString {
            return "class Gate { int fee(int n) { return " + fee + "; } }";
        };
        const auto verdict = [&](const QString& original) {
            return program_->run({"referee", original, "tolls/exercises/gate/mutants/less.java", "--json"})
                .json()["verdict"]
                .toString();
        };
        const Exercise exercise{.name = "gate",
                                .classUnderTest = {"Gate.java", gate("Rate.of(n) + 1")},
                                .helpers = {{"Rate.java", "class Rate { static int of(int n) { return n; } }", true}},
                                .mutants = {{"less.java", gate("Rate.of(n) - 1")}}};
        createPack(program_->path("tolls"), toll::packOf({exercise}));
        QCOMPARE(verdict("tolls/exercises/gate/Gate.java"), "different");
        program_->write("plain/Rate.java", exercise.helpers[0].source.toUtf8());
        QCOMPARE(verdict(program_->write("plain/Gate.java", exercise.classUnderTest.source.toUtf8())), "different");
    }

    void onePackThatFailsHoldsUpNoOther() {
        pack("new before");
        pack("export before b.zip");
        pack("install b.zip");
        QCOMPARE(pack("install lessons").status, 0);
        QFile::remove(program_->path("b.zip"));
        retitle("Second edition");
        const Finished updated = pack("update");
        QCOMPARE(updated.status, 2);
        DUEL_VERIFY_HOLDS(updated.err, "before was not updated. There is no zip or folder");
        QCOMPARE(installed()["title"], "Second edition");
        DUEL_VERIFY_HOLDS(pack("install before").err, "--replace");
        QCOMPARE(pack("install before --replace").status, 0);
    }

    void aKilledUpdateLeavesAWholePack() {
        QCOMPARE(pack("install lessons").status, 0);
        const QString exercise = installed()["exercises"].toArray().at(0)["name"].toString();
        for (int i = 0; i < 500; ++i)
            program_->write(QString("lessons/exercises/%1/tests/%2.java").arg(exercise).arg(i), "class T {}");
        const QString place = program_->path("user data/mutant-duel/packs");
        const auto before = filesBelow(place + "/lessons");
        program_->environment.insert("PACKS", place);
        program_->wrapper = QStringList{"sh", "-c",
                                        "\"$@\" & until [ -d \"$PACKS/.work/prepared\" ] || "
                                        "[ -e \"$PACKS/lessons/exercises/" +
                                            exercise + "/tests/0.java\" ]; do :; done; kill -9 $!; wait",
                                        "sh"};
        pack("update");
        const auto afterKill = filesBelow(place + "/lessons");
        program_->wrapper.clear();
        QCOMPARE(pack("update").status, 0);
        const auto updated = filesBelow(place + "/lessons");
        QCOMPARE(updated.size(), before.size() + 500);
        QVERIFY(afterKill == before || afterKill == updated);
        QCOMPARE(filesBelow(place).size(), updated.size());
    }

    void aPacksTextCannotSteerTheTerminal() {
        retitle(R"(Red \u001b[31m\u202e)");
        QCOMPARE(pack("install lessons").status, 0);
        DUEL_VERIFY_HOLDS(pack("list").out, "lessons: Red ?[31m? (installed)");
        DUEL_VERIFY_HOLDS(pack("list").out, "\n  lessons/");
        QCOMPARE(installed()["title"], QString("Red \x1b[31m") + QChar(0x202e));
    }

    void anAuthorGoesBack() {
        const QString first = pack("snapshot lessons -m First --json").json()["snapshot"].toObject()["id"].toString();
        retitle("Worse");
        DUEL_VERIFY_HOLDS(pack("diff lessons").out, "\n+title = \"Worse\"\n");
        DUEL_VERIFY_HOLDS(pack("restore lessons " + first.left(8)).out, "Restored 1 file.");
        QCOMPARE(pack("diff lessons " + first).out, "");
        QCOMPARE(pack("history lessons").out.count('\n'), 3);
    }

    void importsAPlayablePuzzle() {
        program_->write("p/puzzle.properties", "type=DEFENDER\ntitle=Twice\nauthor=someone\n");
        program_->write("p/cut/Scale.java", scaleClass().toUtf8());
        program_->write("p/mutants/01/Scale.java", scaleClass("x + 2").toUtf8());
        program_->write("p/tests/01/TestScale.java",
                        "public class TestScale { @org.junit.Test(timeout = 4000) public void test() { "
                        "org.junit.Assert.assertEquals(4, Scale.twice(2)); } }");
        DUEL_VERIFY_HOLDS(pack("import p made").out, "Not carried over:\n  puzzle.properties: The key \"author\"");
        DUEL_VERIFY_HOLDS(pack("check made").out, "The pack is playable");
    }
};

DUEL_TEST(SharingCommandsTest)

} // namespace duel::test

#include "sharing_test.moc"
