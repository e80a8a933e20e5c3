#include "engine/process/landlock.h"
#include "engine/process/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QTest>

#include <sys/syscall.h>
#include <unistd.h>

namespace duel::test {

/// System calls that Java does not offer, but native code could make. Perl makes them here, aimed at this test's own
/// process and files. What Java can do is in containment_test.
class LandlockTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (const auto why = whyNoLandlock())
            QSKIP(qPrintable(*why));
    }

    void nothingOutsideIsTouched_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<bool>("works");
        const auto row = [](const char* name, const QString& call, bool works = false) {
            QTest::newRow(name) << call << works;
        };
        const auto raw = [](int number, const QString& arguments) {
            return QString("syscall(%1, %2) >= 0").arg(number).arg(arguments);
        };
        row("reads what it may", "open(F, '<', $shown)", true);
        row("writes in its folder", "open(F, '>', 'mine')", true);
        row("signals its own thread", raw(SYS_tgkill, "$$ + 0, $$ + 0, 0"), true);
        row("reads its limits", raw(SYS_prlimit64, "0, 2, 0, $buffer"), true);

        row("truncates by opening", "sysopen(F, $shown, 01000)");
        row("truncates by name", "truncate($shown, 0)");
        row("changes a mode", "chmod(0, $shown)");
        row("changes a mode through a descriptor", "open(F, '<', $shown) && chmod(0, *F)");
        row("changes a time", "utime(1, 1, $shown)");
        row("links to a file", "link($shown, 'mine')");
        row("follows a link out", "symlink($shown, 'mine') && open(F, '>', 'mine')");
        row("reads the program's variables", "open(F, '<', \"/proc/$parent/environ\")");
        row("signals the program", "kill(0, $parent)");
        row("signals a thread of the program", raw(SYS_tgkill, "$parent, $parent, 0"));
        row("has a file signal the program", "pipe(R, W) && fcntl(R, 8, $parent)");
        row("reads the program's limits", raw(SYS_prlimit64, "$parent, 2, 0, $buffer"));
        row("sets its limits", raw(SYS_prlimit64, "0, 4, $buffer, 0"));
        row("stops dying with the program", raw(SYS_prctl, "1, 0"));
        row("makes a local socket", "socket(S, 1, 1, 0)");
        row("makes sockets that can send anywhere", "socketpair(A, B, 1, 2, 0)");
        row("makes a datagram socket", "socket(S, 2, 2, 0)");
        row("forks", "defined(fork)");
        row("takes shared memory", raw(SYS_mmap, "0, 4096, 3, 0x21, -1, 0"));
        row("makes a file in memory", raw(SYS_memfd_create, "$buffer, 0"));
    }

    void nothingOutsideIsTouched() {
        QFETCH(QString, call);
        QFETCH(bool, works);
        const TestFolder user;
        const TestFolder scratch;
        user.write("shown.txt", "kept");
        const QString perl = QFileInfo(QStandardPaths::findExecutable("perl")).canonicalFilePath();
        const QString script =
            "($shown, $parent) = @ARGV; $parent += 0; $buffer = \"\\0\" x 16; print((" + call + ") ? 'yes' : 'no')";
        Child child(underLandlock(
            {perl, {"-e", script, user.path("shown.txt"), QString::number(getpid())}, {"LANG=C"}, scratch.path()},
            {perl, user.path("shown.txt")}));
        child.wait(std::chrono::steady_clock::now() + std::chrono::minutes(1), {});
        QCOMPARE(child.finish(), works ? "yes" : "no");
        QCOMPARE(user.files(), (QMap<QString, QByteArray>{{"shown.txt", "kept"}}));
    }
};

DUEL_TEST(LandlockTest)

} // namespace duel::test

#include "landlock_test.moc"
