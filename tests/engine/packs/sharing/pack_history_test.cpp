#include "engine/base/text.h"
#include "engine/packs/sharing/pack_history.h"
#include "tests/engine/packs/sharing/authored_pack.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <rapidcheck.h>

namespace duel::test {

class PackHistoryTest : public QObject {
    Q_OBJECT

    QString snapshot(const QString& message) const {
        return takeSnapshot(folder_, message).value_or(PackSnapshot()).id;
    }

    QMap<QString, QByteArray> authored() const {
        QMap<QString, QByteArray> files = filesBelow(folder_);
        files.removeIf([](const auto& file) { return file.key().startsWith(".pack-history/"); });
        return files;
    }

    QStringList messages() const {
        QStringList all;
        for (const PackSnapshot& taken : snapshotsOf(folder_))
            all << taken.message;
        return all;
    }

    std::optional<TestFolder> room_;
    QString folder_;

private slots:
    void init() { folder_ = writeAuthoredPack(room_.emplace()); }

    void recordsOnlyWhatHasChanged() {
        QCOMPARE(messages(), QStringList());
        snapshot("First");
        QVERIFY(!takeSnapshot(folder_, "The same"));
        room_->write("course/notes.txt", "more\n");
        snapshot("Sécond");
        QCOMPARE(messages(), QStringList({"Sécond", "First"}));
        QCOMPARE(room_->shell("git --git-dir course/.pack-history log --format=%s"), "Sécond\nFirst");
    }

    void showsChangesInAnyEncoding() {
        room_->write("course/notes.txt", "5 \x80\n");
        snapshot("First");
        room_->write("course/notes.txt", encodeText("6 €\n", {"UTF-16LE", true}));
        QCOMPARE(changesSinceSnapshot(folder_).at(0).patch,
                 "--- a/notes.txt\n+++ b/notes.txt\n@@ -1 +1 @@\n-5 €\n+6 €\n");
    }

    void showsWhatHasChanged() {
        const QString first = snapshot("First");
        room_->write("course/notes.txt", "SECRET notes\nmore\n");
        room_->write("course/a.png", QByteArray("\0\1", 2));
        QFile::remove(folder_ + "/exercises/draft/task.md");
        const std::vector<PackFileChange> changes = changesSinceSnapshot(folder_, first.left(7));
        QCOMPARE(changes.size(), 3U);
        QVERIFY(changes[0].binary && changes[0].fate == FileStatus::Added);
        QCOMPARE(changes[1].patch, "--- a/exercises/draft/task.md\n+++ /dev/null\n@@ -1 +0,0 @@\n-SECRET draft\n");
        QCOMPARE(changes[2].patch, "--- a/notes.txt\n+++ b/notes.txt\n@@ -1 +1,2 @@\n SECRET notes\n+more\n");
        QCOMPARE(changes[2].before, "SECRET notes\n");
        QCOMPARE(changesInSnapshot(folder_, snapshot("Second")).size(), 3U);
        QCOMPARE(changesInSnapshot(folder_, first).size(), 10U);
        QVERIFY(changesSinceSnapshot(folder_).empty());
    }

    void restoringLosesNothing() {
        const auto before = authored();
        const QString first = snapshot("First");
        room_->shell(
            "cd course; rm -r pack.toml exercises/draft; echo file >exercises/draft; mkdir -p new/deep; echo x >new/deep/x");
        const auto unsaved = authored();

        const PackRestoration done = restoreSnapshot(folder_, first);
        QCOMPARE(authored(), before);
        QVERIFY(!QDir(folder_ + "/new").exists());
        QCOMPARE(messages(), QStringList({"Restore \"First\"", "Before restoring \"First\"", "First"}));
        restoreSnapshot(folder_, done.kept.value_or(PackSnapshot()).id);
        QCOMPARE(authored(), unsaved);
    }

    void restoresOnePlace() {
        const QString first = snapshot("First");
        room_->write("course/notes.txt", "new");
        room_->write("course/exercises/draft/task.md", "new");
        QCOMPARE(restoreSnapshot(folder_, first, {"exercises/draft/"}).files, 1);
        QCOMPARE(room_->read("course/notes.txt"), "new");
        QCOMPARE(room_->read("course/exercises/draft/task.md"), "SECRET draft\n");
        DUEL_VERIFY_REFUSED(restoreSnapshot(folder_, first, {"exercises/dra"}), "exercises/dra");
    }

    void writesThroughNoLink() {
        const QString first = snapshot("First");
        room_->shell("mkdir elsewhere; rm -r course/exercises/draft; ln -s ../../elsewhere course/exercises/draft");
        DUEL_VERIFY_REFUSED(restoreSnapshot(folder_, first), "exercises/draft");
        QVERIFY(room_->files("elsewhere").isEmpty());
    }

    void leavesTheAuthorsRepositoryAlone() {
        room_->shell("cd course; git init -q; git add -A; git commit -qm own");
        snapshot("First");
        QCOMPARE(room_->shell("cd course; git status --porcelain; git log --format=%s"), "own");
    }

    void namesWhatIsNotThere() {
        DUEL_VERIFY_REFUSED(takeSnapshot(room_->path(), "x"), "is no pack");
        DUEL_VERIFY_REFUSED(changesSinceSnapshot(folder_), "no snapshot yet");
        snapshot("First");
        DUEL_VERIFY_REFUSED(restoreSnapshot(folder_, "abcdef"), "no snapshot \"abcdef\"");
    }

    void everySnapshotComesBackExactly() {
        std::vector<std::pair<QString, QMap<QString, QByteArray>>> taken;
        QVERIFY(rc::check([&] {
            room_->write("course/" + QString::number(*rc::gen::inRange(0, 4)) + "/f",
                         QByteArray::fromStdString(*rc::gen::arbitrary<std::string>()));
            if (const QString id = snapshot("Step"); !id.isEmpty())
                taken.emplace_back(id, authored());
        }));
        QVERIFY(taken.size() > 20);
        for (std::size_t i = 0; i < taken.size(); i += 10) {
            restoreSnapshot(folder_, taken[i].first);
            QCOMPARE(authored(), taken[i].second);
        }
    }
};

DUEL_TEST(PackHistoryTest)

} // namespace duel::test

#include "pack_history_test.moc"
