#include "engine/analysis/scratch_copy.h"
#include "engine/base/error.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel {

class ScratchCopyTest : public QObject {
    Q_OBJECT

    static QString outputOf(const ScratchCopy& copy, const QString& line) {
        Child child(copy.command(systemShell, {"-c", line}));
        child.wait(std::chrono::steady_clock::now() + std::chrono::minutes(1), {});
        return child.finish().simplified();
    }

private slots:
    void commandsChangeOnlyTheCopy() {
        const test::SampleProject project({{"a", "1"}, {"sub/b", "2"}, {"sub/deep/c", "3"}, {".git/HEAD", ""}});
        project.shell("ln -s \"$PWD/a\" link");
        const auto before = project.files();
        ScratchCopy copy(project.options(), {});
        QCOMPARE(outputOf(copy, "pwd; ls -A"), project.path() + " a link sub");
        QVERIFY(!copy.reset());
        QCOMPARE(outputOf(copy, "echo 9 >link; rm -r sub/deep; mkdir new; touch new/d /tmp/e ~/f; cat a"), "9");
        copy.put("link", "8");
        QCOMPARE(project.files(), before);

        QVERIFY(copy.reset());
        QCOMPARE(outputOf(copy, "cat link sub/b sub/deep/c; ls new /tmp/e ~/f 2>/dev/null"), "123");
        QCOMPARE(outputOf(copy, "touch gone; rm gone"), "");
        QVERIFY(!copy.reset());
        QCOMPARE(outputOf(copy, "echo 4 >sub/deep/c"), "");
        QVERIFY(copy.reset());
    }

    void neverWritesThroughALinkedFolder() {
        const test::SampleProject outside({{"a", "1"}, {"b", "2"}});
        const test::SampleProject project;
        QVERIFY(QFile::link(outside.path(), project.path("shared")));
        ScratchCopy copy(project.options(), {});
        QVERIFY_THROWS_EXCEPTION(InputError, copy.put("shared/a", "2"));
        QVERIFY(outputOf(copy, "cat shared/a").contains("No such file"));
        QCOMPARE(outside.read("a"), "1");
    }

    void givesStatusOutputAndTimeout() {
        const test::SampleProject project;
        const ScratchCopy copy(project.options(), {});
        Child talker(copy.command(systemShell, {"-c", "cat; seq 100000; exit 7"}));
        QCOMPARE(talker.wait(Child::Deadline::max(), {}), 7);
        const QString printed = talker.finish();
        QVERIFY(printed.startsWith("1\n2\n") && printed.endsWith("\n100000") && printed.size() < 20'000);
        Child sleeper(copy.command(systemShell, {"-c", "sleep 1000 & sleep 1000"}));
        QVERIFY(!sleeper.wait(std::chrono::steady_clock::now() + std::chrono::milliseconds(50), {}));
    }
};

DUEL_TEST(ScratchCopyTest)

} // namespace duel

#include "scratch_copy_test.moc"
