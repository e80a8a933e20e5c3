#include "engine/packs/format/pack_reader.h"
#include "engine/packs/sharing/pack_history.h"
#include "engine/packs/sharing/student_edition.h"
#include "tests/engine/packs/sharing/authored_pack.h"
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
