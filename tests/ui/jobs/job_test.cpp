#include "engine/jvm/worker.h"
#include "engine/store/game_store.h"
#include "tests/support/suite.h"
#include "ui/services/services.h"
#include "ui/widgets/notice.h"

#include <QSemaphore>
#include <QTest>

namespace duel::test {

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLatestResultIsDelivered() {
        JobQueue queue;
        Job job(queue);
        QList<int> delivered;
        for (const int number : {1, 2, 3})
            job.start([number] { return number; }, [&](int result) { delivered << result; }, {});
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(delivered, QList{3});
    }

    void aJobThatGoesStopsItsWorkButFinishesItsSaving() {
        bool saved = false;
        bool delivered = false;
        QSemaphore began;
        QSemaphore stopped;
        {
            JobQueue queue;
            Job waiting(queue);
            Job saving(queue);
            const auto waitForStop = [&](const std::stop_token& stop) {
                const std::stop_callback onStop(stop, [&] { stopped.release(); });
                began.release();
                stopped.acquire();
            };
            waiting.start(waitForStop, [&] { delivered = true; }, {});
            saving.start([&] { saved = true; }, [&] { delivered = true; }, {});
            began.acquire();
        }
        QTest::qWait(0);
        QVERIFY(saved);
        QVERIFY(!delivered);
    }

    void noSandboxIsShownWithTheChoiceToRunWithout() {
        JobQueue queue;
        Job job(queue);
        GameStore store{QString()};
        Worker worker;
        WindowServices services{store, worker, worker, {}, {}};
        Notice notice("Problem");
        int retries = 0;
        job.start([] { throw SandboxUnavailable("Install <bubblewrap>."); }, [] {},
                  [&](const Failure& failure) { showFailure(notice, failure, services, [&] { ++retries; }); });
        QTRY_VERIFY(notice.text().startsWith("Install <bubblewrap>."));
        auto* choice = notice.findChildren<QPushButton*>().at(1); // The first unfolds a summary.
        QCOMPARE(choice->text(), "Run without a sandbox");
        QCOMPARE(retries, 0);
        choice->click();
        QCOMPARE(retries, 1);
    }
};

DUEL_TEST(JobTest)

} // namespace duel::test

#include "job_test.moc"
