#include "engine/profile/drill.h"
#include "engine/profile/weak_spots.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel {

class WeakSpotsTest : public QObject {
    Q_OBJECT

    static QString gate() {
        return "public class Gate {\n"
               "    public int fare(int age) { return age < 18 ? 2 : 5; }\n"
               "    public boolean fits(int kilos) { return kilos > 400; }\n"
               "    public int twice(int x) { return x + x; }\n"
               "}\n";
    }

    void playGame(const std::vector<std::pair<QString, QString>>& changes, const QString& statement) {
        Match match(store_->create({{.name = "Gate", .source = gate()}}), *store_, test::sharedWorker());
        for (const auto& [from, to] : changes)
            test::accepted(test::submit(match, {MoveKind::Attack, test::replaced(gate(), from, to)}));
        if (!statement.isEmpty())
            test::accepted(test::submit(match, {MoveKind::Defend, test::testWith(statement)}));
        test::accepted(test::submit(match, {MoveKind::End}));
    }

    std::vector<KindRecord> records() { return kindRecordsOf(*store_, room_->path(), test::sharedWorker()); }

    QString tally() {
        QStringList counts;
        for (const KindRecord& record : records())
            counts << QString("%1/%2").arg(record.missed).arg(record.faced);
        return counts.join(' ');
    }

    std::optional<test::TestFolder> room_;
    std::optional<GameStore> store_;

private slots:
    void init() {
        room_.emplace();
        store_.emplace(room_->path());
    }

    void onlyKillableMutantsThatWereTriedAreMissed() {
        playGame({{"< 18", "<= 18"}}, {});
        QCOMPARE(tally(), "");
        playGame({{"< 18", "<= 18"}, {"> 400", ">= 400"}, {"x + x", "x - x"}, {"x + x", "x * 2"}},
                 "assertEquals(6, new Gate().twice(3));");
        QCOMPARE(tally(), "2/2 0/1");
        QCOMPARE(weakSpotsAmong(records()).size(), 1U);
        QCOMPARE(weakSpotsAmong(records()).front()->family, Family::Boundary);
        store_->remove(GameId{2});
        QCOMPARE(tally(), "");
    }

    void laterKillsWearAWeakSpotAway() {
        playGame({{"< 18", "<= 18"}}, "assertEquals(2, new Gate().fare(3));");
        for (int game = 0; game < recentOfAKind / 2; ++game) {
            QCOMPARE(weakSpotsAmong(records()).size(), 1U);
            playGame({{"< 18", "<= 18"}, {"> 400", ">= 400"}},
                     "assertEquals(5, new Gate().fare(18)); assertFalse(new Gate().fits(400));");
        }
        QCOMPARE(tally(), "0/10");
    }

    void aDrillHasLiveMutantsOfTheMissedKind() {
        playGame({{"< 18", "<= 18"}}, "assertEquals(2, new Gate().fare(3));");
        const auto kinds = weakSpotsAmong(records());
        const QString plain = room_->write("a/Plain.java", "public class Plain { public int one() { return 1; } }");
        const Setup drill =
            drillFor(kinds, {plain, room_->write("b/Gate.java", gate().toUtf8())}, 1, test::sharedWorker());
        QCOMPARE(drill.assignment.mutants.size(), 2U);
        Match match(store_->create(drill), *store_, test::sharedWorker());
        const Move move = test::accepted(test::submit(
            match, {MoveKind::Defend,
                    test::testWith("assertEquals(5, new Gate().fare(18)); assertFalse(new Gate().fits(400));")}));
        QCOMPARE(killedBy(move).size(), 2U);
        DUEL_VERIFY_REFUSED(drillFor(kinds, {plain}, 1, test::sharedWorker()), "None of these classes");
    }

    void aGameCountsForWhoeverDefendedIt() {
        const Profile zoe{.name = "Zoë"};
        QVERIFY(isDefendedBy({.options = {.mode = Mode::SoloDefend}}, zoe));
        QVERIFY(!isDefendedBy({.options = {.mode = Mode::SoloAttack}}, zoe));
        QVERIFY(isDefendedBy(
            {.options = {.mode = Mode::HotSeat}, .players = playersFor(Mode::HotSeat, {{}, {"Ben", "zoë"}})}, zoe));
        QVERIFY(!isDefendedBy(
            {.options = {.mode = Mode::HotSeat}, .players = playersFor(Mode::HotSeat, {{"Zoë"}, {"Ben"}})}, zoe));
    }
};

DUEL_TEST(WeakSpotsTest)

} // namespace duel

#include "weak_spots_test.moc"
