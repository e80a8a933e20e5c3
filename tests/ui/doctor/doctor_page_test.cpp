#include "tests/support/suite.h"
#include "tests/ui/player.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScopeGuard>

namespace duel::test {

class DoctorPageTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsMissingLeadsToTheChecks_data() { addSchemes(); }

    void whatIsMissingLeadsToTheChecks() {
        playInScheme([](Player& player) {
            auto hidden = std::optional(qScopeGuard([path = qgetenv("PATH"), temp = qgetenv("TMPDIR")] {
                qputenv("PATH", path);
                qputenv("TMPDIR", temp);
            }));
            // There is then no bubblewrap, and no scratch folder for Landlock.
            qputenv("PATH", "/nowhere");
            qputenv("TMPDIR", "/proc");
            player.worker().retire();
            player.launch();
            player.control("check-set-up");
            player.look("doctor-home");
            player.click("check-set-up");
            player.waitToRead("sudo apt-get install bubblewrap");
            player.click("copy-report");
            QVERIFY(QGuiApplication::clipboard()->text().contains(": Problem"));
            player.look("doctor-problems");

            hidden.reset();
            player.click("check-again");
            player.waitToRead("Everything is ready to play.");
            player.look("doctor-ready");
            player.click("back");
            player.waitUntil([&] { return !player.has("check-set-up"); }, "the notice on Home to go");
        });
    }
};

DUEL_TEST(DoctorPageTest)

} // namespace duel::test

#include "doctor_page_test.moc"
