#include "engine/analysis/git_changes.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QScopeGuard>
#include <QTest>

namespace duel {

class GitChangesTest : public QObject {
    Q_OBJECT

    /// In `origin`, the branch `work` has changed line 1 of `a`, and `main` has since changed line 3.
    static void makeOrigin(const test::TestFolder& room) {
        room.shell("git init -qb main origin; cd origin; git config uploadpack.allowFilter true; seq 5 >a; git add a; "
                   "git commit -qm 1; git branch work; sed -i s/3/main/ a; git commit -qam 2; git checkout -q work; "
                   "sed -i s/1/work/ a; git commit -qam 3");
    }

    static QList<int> changedLinesIn(const QString& folder, const QString& revision, const QString& file = "a") {
        const GitChanges changes(folder, revision);
        QList<int> lines;
        for (int line = 1; line < 10; ++line)
            if (changes.touches(file, line, line))
                lines << line;
        return lines;
    }

private slots:
    void seesTrackedFilesThatAreIgnored() {
        const test::TestFolder room;
        room.shell("git init -q .; echo '*.gen' >.gitignore; seq 3 >old.gen; git add -f .; git commit -qm 1; "
                   "sed -i s/2/x/ old.gen; echo new >staged.gen; git add -f staged.gen; echo other >untracked.gen");
        QCOMPARE(changedLinesIn(room.path(), "HEAD", "old.gen"), QList{2});
        QCOMPARE(changedLinesIn(room.path(), "HEAD", "staged.gen"), QList{1});
        QCOMPARE(changedLinesIn(room.path(), "HEAD", "untracked.gen"), QList<int>());
    }

    void takesAnyNameAndAnyText() {
        const test::TestFolder room;
        room.shell("git init -q .; echo x >gone; git add .; git commit -qm 1; rm gone; git init -q nested; ln -s a b");
        for (const QString name : {"a", "two words", "Größe", "\"q\" \\ \t", "-x"}) {
            room.write(name, "++ other\n@@ -1 +7 @@\n");
            QCOMPARE(changedLinesIn(room.path(), "HEAD", name), QList({1, 2}));
        }
        DUEL_VERIFY_REFUSED(GitChanges(room.path(), "--all"), "--all");
        DUEL_VERIFY_REFUSED(GitChanges(test::TestFolder().path(), "HEAD"), "not a git repository");
    }

    void aShallowCloneNeedsTheCommitWhereTheBranchForked() {
        const test::TestFolder room;
        makeOrigin(room);
        room.shell("git clone -q --depth 1 --no-single-branch \"file://$PWD/origin\" clone");
        DUEL_VERIFY_REFUSED(GitChanges(room.path("clone"), "origin/main"), "git fetch --unshallow");
        QCOMPARE(changedLinesIn(room.path("clone"), "HEAD"), QList<int>());
        room.shell("git -C clone fetch -q --deepen 1");
        QCOMPARE(changedLinesIn(room.path("clone"), "origin/main"), QList{1});
    }

    void readsOtherKindsOfClone_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("without blobs") << "git clone -q --filter=blob:none \"file://$PWD/origin\" clone";
        QTest::newRow("without trees") << "git clone -q --filter=tree:0 \"file://$PWD/origin\" clone";
        QTest::newRow("linked work tree") << "git clone -q origin first; git -C first worktree add -q ../clone";
        QTest::newRow("split index") << "git clone -q origin clone; git -C clone update-index --split-index";
    }

    void readsOtherKindsOfClone() {
        QFETCH(QString, script);
        const test::TestFolder room;
        makeOrigin(room);
        room.shell(script);
        const auto before = room.files();
        QCOMPARE(changedLinesIn(room.path("clone"), "origin/main"), QList{1});
        QCOMPARE(room.files(), before);
    }

    void followsTheUsersSafeDirectories() {
        const test::TestFolder room;
        makeOrigin(room);
        const auto restore = qScopeGuard([] {
            qunsetenv("GIT_TEST_ASSUME_DIFFERENT_OWNER");
            qunsetenv("GIT_CONFIG_GLOBAL");
        });
        qputenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");
        qputenv("GIT_CONFIG_GLOBAL", room.write("settings", "").toUtf8());
        DUEL_VERIFY_REFUSED(GitChanges(room.path("origin"), "main"), "safe.directory");
        room.write("settings", "[safe]\ndirectory = *\n");
        QCOMPARE(changedLinesIn(room.path("origin"), "main"), QList{1});
    }

    void leavesTheIndexOfAHookAlone() {
        const test::TestFolder room;
        makeOrigin(room);
        room.write("origin/new", "x\n");
        const auto before = room.files();
        const auto restore = qScopeGuard([] { qunsetenv("GIT_INDEX_FILE"); });
        qputenv("GIT_INDEX_FILE", room.path("origin/.git/index").toUtf8());
        QCOMPARE(changedLinesIn(room.path("origin"), "main"), QList{1});
        QCOMPARE(room.files(), before);
    }

    void startsNoProgramThatTheRepositoryNames() {
        const test::TestFolder room;
        makeOrigin(room);
        room.shell("git clone -q --filter=blob:none \"file://$PWD/origin\" clone");
        room.write("clone/.git/hooks/post-index-change",
                   "#!/bin/sh\ntouch '" + room.path("clone/ran").toUtf8() + "'\n");
        room.shell(
            "cd clone; chmod +x .git/hooks/post-index-change; echo '* filter=f diff=d' >.gitattributes; "
            "sed -i s/5/edited/ a; for key in core.fsmonitor core.pager core.alternateRefsCommand filter.f.clean "
            "diff.d.textconv diff.external remote.origin.uploadpack; do "
            "git config $key .git/hooks/post-index-change; done");
        QCOMPARE(changedLinesIn(room.path("clone"), "origin/main"), QList({1, 5}));
        QVERIFY(!QFile::exists(room.path("clone/ran")));
        QCOMPARE(room.shell("cd clone; git status >/dev/null 2>&1 || true; ls ran"), "ran");
    }
};

DUEL_TEST(GitChangesTest)

} // namespace duel

#include "git_changes_test.moc"
