#include "engine/packs/format/pack_reader.h"
#include "engine/packs/sharing/pack_history.h"
#include "engine/packs/sharing/student_edition.h"
#include "tests/engine/packs/sharing/authored_pack.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class StudentEditionTest : public QObject {
    Q_OBJECT

    QStringList studentFiles() const {
        QStringList files = packFiles(folder_);
        files.removeIf(isTeacherPath);
        return files;
    }

    StudentEdition publish(const QString& out = "out") const { return publishPack(folder_, room_->path(out)); }

    void verifyNoSecretIn(const QString& repository) const {
        const QString objects =
            room_->shell("git -C " + repository + " cat-file --batch-all-objects --batch | tr -d '\\000'");
        DUEL_VERIFY_HOLDS(objects, "Kill it.");
        QVERIFY(!objects.contains("SECRET") && !objects.contains("teacher") && !objects.contains("hidden"));
    }

    std::optional<TestFolder> room_;
    QString folder_;

private slots:
    void init() {
        folder_ = writeAuthoredPack(room_.emplace());
        takeSnapshot(folder_, "SECRET message");
    }

    void exportsOnlyWhatStudentsNeed() {
        const StudentEdition edition = exportPack(folder_, room_->path("new/course.zip"));
        QCOMPARE(edition.files, 5);
        QCOMPARE(edition.withheld, 3);
        room_->shell("unzip -q new/course.zip -d unpacked");
        QCOMPARE(room_->files("unpacked").keys(), studentFiles());
        QVERIFY(!room_->files("unpacked").values().join().contains("SECRET"));
        DUEL_VERIFY_REFUSED(exportPack(folder_, folder_ + "/pack.toml"), "End it in .zip");
    }

    void publishesNoSecretInAnyObject() {
        publish();
        writeAuthoredExercise(*room_, "second");
        room_->write("course/pack.toml", courseManifest("\"second\""));
        QVERIFY(!publishPack(folder_, room_->path("out"), "Week 2").commit.isEmpty());
        QVERIFY(publish().commit.isEmpty());
        verifyNoSecretIn("out");
        QCOMPARE(room_->shell("cd out; git fsck --strict; git status --porcelain; git log --format=%s"),
                 "Week 2\nPublish Course");
        QCOMPARE(room_->shell("cd out; git ls-files").split('\n'), studentFiles());
        QCOMPARE(room_->read("out/exercises/second/task.md"), "Kill it.\r\n");
    }

    void publishesToABareRepositoryAndToAFreshClone() {
        room_->shell("git init -q --bare bare.git; git init -q out; cd out; echo x >README.md; echo y >.gitignore; "
                     "git add -A; git commit -qm start");
        publish("bare.git");
        verifyNoSecretIn("bare.git");
        publish();
        QCOMPARE(room_->shell("cd out; git status --porcelain; git rev-list --count HEAD; cat .gitignore"), "2\ny");
    }

    void refusesAHistoryWithTeacherMaterial() {
        room_->shell("cp -r course out; cd out; git init -q; git add -A; git commit -qm all; "
                     "git rm -qr exercises/*/teacher; git commit -qm less");
        DUEL_VERIFY_REFUSED(publish(), "teacher, which is teacher material");
    }

    void refusesAHistoryWithWhatIsSecretNow() {
        room_->write("course/exercises/förste/tests/slip.java", "class Slip {}");
        publish();
        room_->shell("cd course/exercises/f*; mv tests/slip.java teacher/solutions");
        DUEL_VERIFY_REFUSED(publish(), "teacher/solutions/slip.java, which is teacher material");
    }

    void aWithheldAnswerLeavesNoTrace() {
        const auto editionOf = [&](bool equivalent) {
            const QString name = equivalent ? "yes" : "no";
            Exercise puzzle = toll::withheld(equivalent);
            puzzle.mutants = {{name + ".java", toll::boundary().source}};
            puzzle.task = "![](images/the%20road.png)\n";
            puzzle.hints = {"SECRET " + name};
            puzzle.explanation = "SECRET ![](images/why.png) " + name;
            puzzle.images = {{"images/the road.png", "road"}, {"images/de.png", "Weg"}, {"images/why.png", "SECRET"}};
            puzzle.translations["de"] = {"Prüfung", "![](images/de.png)\n", {"SECRET"}, "SECRET"};
            createPack(room_->path(name), toll::packOf({puzzle}));
            room_->shell("echo '# SECRET' >>" + name + "/exercises/exam/exercise.toml");
            exportPack(room_->path(name), room_->path(name + ".zip"));
            publishPack(room_->path(name), room_->path(name + "-git"));
            room_->shell(QString("unzip -q %1.zip -d %1-zip; diff -r -x .git %1-zip %1-git").arg(name));
            return room_->files(name + "-zip");
        };
        const auto files = editionOf(true);
        QCOMPARE(editionOf(false), files);
        QVERIFY(!files.values().join().contains("SECRET"));
        const Exercise own = *loadPack(room_->path("yes")).find("exam");
        QVERIFY(own.equivalent && own.answer == AnswerAccess::Withheld);
        const Exercise students = *loadPack(room_->path("yes-zip")).find("exam");
        QVERIFY(students.lacksAnswer() && students == withoutAnswer(own));
        QCOMPARE(students.images.size(), 2U);
        QCOMPARE(students.translations.at("de").title, "Prüfung");
    }

    void refusesAHistoryWithAnAnswerThatIsWithheldNow() {
        const Pack withheld = toll::packOf({toll::withheld(true)});
        Pack open = withheld;
        open.find("exam")->answer = AnswerAccess::HandedOut;
        folder_ = room_->path("tolls");
        createPack(folder_, withheld);
        publish();
        savePack(folder_, withheld, open);
        publish();
        savePack(folder_, open, withheld);
        DUEL_VERIFY_REFUSED(publish(), "holds the answer in exercises/exam/exercise.toml");
    }

    void overwritesNobodysWork() {
        room_->shell(
            "mkdir plain; echo x >plain/x; git init -q other; cd other; echo x >x; git add x; git commit -qm x");
        publish();
        room_->write("out/exercises/förste/task.md", "edited here");
        room_->write("course/exercises/förste/task.md", "edited there");
        DUEL_VERIFY_REFUSED(publish(), "would be lost: exercises/förste/task.md");
        QCOMPARE(room_->read("out/exercises/förste/task.md"), "edited here");
        DUEL_VERIFY_REFUSED(publish("plain"), "neither an empty folder nor a git repository");
        DUEL_VERIFY_REFUSED(publish("other"), "something else");
        for (const char* out : {"course", "course/out", "."})
            DUEL_VERIFY_REFUSED(publish(out), "overlap");
        room_->write("course/pack.toml", courseManifest("\"förste\"", "renamed"));
        DUEL_VERIFY_REFUSED(publish(), "something else");
    }

    void leavesNothingWhenItStops() {
        const auto before = room_->files();
        std::stop_source stop;
        const OnPackProgress halfway = [&](int done, int, const QString&) {
            if (done == 3)
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, publishPack(folder_, room_->path("out"), {}, halfway, stop.get_token()));
        QCOMPARE(room_->files(), before);
        QFile::remove(folder_ + "/exercises/förste/A.java");
        DUEL_VERIFY_REFUSED(publish(), "A.java is missing");
        QVERIFY(!QFile::exists(room_->path("out")));
    }
};

DUEL_TEST(StudentEditionTest)

} // namespace duel::test

#include "student_edition_test.moc"
