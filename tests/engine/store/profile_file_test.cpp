#include "engine/store/game_store.h"
#include "engine/store/profile_file/profile_file.h"
#include "engine/store/progress_store.h"
#include "tests/engine/game/table.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel {

class ProfileFileTest : public QObject {
    Q_OBJECT

    QString lab() const { return room_->path("lab"); }
    QString home() const { return room_->path("home"); }
    QString file() const { return room_->path("zoë.duelprofile"); }

    /// Stores the table's moves that a game lacks.
    static void catchUp(const QString& folder, GameId id, const test::Table& table) {
        GameStore store(folder);
        for (std::size_t index = store.moveCount(id); index < table.state().moves.size(); ++index)
            QVERIFY(store.append(id, index, table.state().moves[index]));
    }

    ProfileImport carry(const QString& from, const QString& to) const {
        exportProfile(from, ProfileStore(from).find("Zoë").id, file());
        return importProfile(to, file());
    }

    std::optional<test::TestFolder> room_;
    test::Table running_;
    test::Table finished_;

private slots:
    void init() {
        room_.emplace();
        ProfileStore(lab()).create("Zoë");
        running_ = test::Table({.witnessRequired = true});
        running_.attack();
        finished_ = test::Table({.mode = Mode::HotSeat, .rounds = 1, .seed = 4'000'000'000}, {{"李"}});
        finished_.attack();
        finished_.defend({test::fails(1, 1)});
        GameStore games(lab());
        for (const test::Table* table : {&running_, &finished_})
            catchUp(lab(), games.create(table->state().setup()), *table);
        games.rename(GameId{2}, "The final");
        games.saveDraft(GameId{1}, PlayerId{2}, "test", "// half");
        ProgressStore progress(lab());
        progress.addAttempt(
            "course/one",
            {{SubmissionKind::Test, "<solution>"}, AttemptResult::Solved, QDateTime::fromMSecsSinceEpoch(1'000'000)});
        progress.useHint("course/one", 2);
        progress.saveDraft("course/two", "test", "// später");
    }

    void profilesKeepGamesAndProgressApart() {
        const ProfileStore profiles(lab());
        GameStore zoes(lab());
        QCOMPARE(zoes.list().size(), 2U);
        profiles.create("Ben");
        QVERIFY(GameStore(lab()).list().empty());
        QVERIFY(ProgressStore(lab()).summaries().empty());
        QVERIFY(ProgressStore(lab()).drafts("course/two").empty());
        QCOMPARE(zoes.profile().name, "Zoë"); // A store that is in use stays with its profile.
        profiles.choose(profiles.find("ZOË").id);
        QVERIFY(ProgressStore(lab()).load("course/one").solved);
    }

    void badNamesAreRefused() {
        const ProfileStore profiles(lab());
        DUEL_VERIFY_REFUSED(profiles.create(" zoë "), "already a profile");
        DUEL_VERIFY_REFUSED(profiles.create(" "), "needs a name");
        DUEL_VERIFY_REFUSED(profiles.create(QString(61, 'x')), "at most 60");
        DUEL_VERIFY_REFUSED(profiles.find("Ben"), "The profiles are: Zoë, Default");
    }

    void deletingLeavesNoTraceAndSparesTheOthers() {
        const ProfileStore profiles(lab());
        profiles.create("Ben");
        const GameId bens = GameStore(lab()).create({});
        profiles.remove(profiles.find("Zoë").id);
        QCOMPARE(GameStore(lab()).list().at(0).id, bens);
        for (const char* text : {"<mutant 1>", "<solution>", "später", "The final"})
            QVERIFY2(!room_->read("lab/games.sqlite").contains(text), text);
        for (const Profile& profile : profiles.list())
            profiles.remove(profile.id);
        QCOMPARE(profiles.list().size(), 1U);
        QVERIFY(GameStore(lab()).list().empty());
    }

    void anImportHasAllThatWasExported() {
        const ProfileImport done = carry(lab(), home());
        QCOMPARE(done.games, 2);
        QCOMPARE(ProfileStore(home()).list().size(), 1U);
        GameStore games(home());
        QVERIFY(games.load(GameId{1}).game == running_.game);
        QVERIFY(games.load(GameId{2}).game == finished_.game);
        QCOMPARE(games.list().at(0).name, "The final");
        QCOMPARE(games.drafts(GameId{1}, PlayerId{2}), (Drafts{{"test", "// half"}}));
        QVERIFY(ProgressStore(home()).load("course/one") == ProgressStore(lab()).load("course/one"));
        QCOMPARE(ProgressStore(home()).drafts("course/two"), (Drafts{{"test", "// später"}}));
        QVERIFY(!room_->read("zoë.duelprofile").contains("<witness 1>"));
    }

    void aProfileGoesBackAndForthWithoutDoubles() {
        carry(lab(), home());
        QCOMPARE(GameStore(lab()).list().size(), 2U);
        running_.defend({test::fails(1, 1)});
        catchUp(home(), GameId{1}, running_);
        QCOMPARE(carry(lab(), home()).games, 0);
        const ProfileImport back = carry(home(), lab());
        QCOMPARE(back.games, 1);
        QCOMPARE(back.attempts, 0);
        QVERIFY(GameStore(lab()).load(GameId{1}).game == running_.game);
        QCOMPARE(GameStore(lab()).list().size(), 2U);
        QCOMPARE(GameStore(lab()).list().at(0).score, running_.state().score);
    }

    void aGameThatWentTwoWaysIsKeptInBoth() {
        carry(lab(), home());
        test::Table other = running_;
        other.attack();
        catchUp(lab(), GameId{1}, other);
        running_.defend();
        catchUp(home(), GameId{1}, running_);
        carry(home(), lab());
        QCOMPARE(carry(home(), lab()).games, 0);
        QVERIFY(GameStore(lab()).load(GameId{1}).game == other.game);
        QVERIFY(GameStore(lab()).load(GameId{3}).game == running_.game);
    }

    void aNamesakeIsAnotherProfile() {
        ProfileStore(home()).create("zoë");
        QCOMPARE(carry(lab(), home()).profile.name, "Zoë (2)");
    }

    void aBadFileChangesNothing_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("no JSON") << "\"games\":["
                                 << "\"games\":"
                                 << "not JSON";
        QTest::newRow("another kind") << "mutant-duel-profile"
                                      << "notes"
                                      << "not an exported profile";
        QTest::newRow("newer") << "\"format\":4"
                               << "\"format\":5"
                               << "newer version";
        QTest::newRow("wrong type") << "\"rounds\":1"
                                    << "\"rounds\":\"1\""
                                    << "games.rounds";
        QTest::newRow("no such mutant") << "\"mutant\":1"
                                        << "\"mutant\":7"
                                        << "game 2 makes no sense";
        QTest::newRow("a path") << "shop/Item.java"
                                << "../Item.java"
                                << "game 2 makes no sense";
        QTest::newRow("an attempt") << "\"result\":\"solved\""
                                    << "\"result\":\"won\""
                                    << "unknown kind";
    }

    void aBadFileChangesNothing() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        exportProfile(lab(), ProfileStore(lab()).find("Zoë").id, file());
        const QString bad = room_->write("bad", room_->read("zoë.duelprofile").replace(from.toUtf8(), to.toUtf8()));
        ProfileStore(home()).create("Ben");
        const auto before = room_->files("home");
        DUEL_VERIFY_REFUSED(importProfile(home(), bad), message);
        QVERIFY(room_->files("home") == before);
    }

    void anExportReplacesNoOtherFile() {
        const QString source = room_->write("Stock.java", "class Stock {}");
        DUEL_VERIFY_REFUSED(exportProfile(lab(), ProfileStore(lab()).find("Zoë").id, source), "not an earlier export");
        QCOMPARE(room_->read("Stock.java"), "class Stock {}");
    }
};

DUEL_TEST(ProfileFileTest)

} // namespace duel

#include "profile_file_test.moc"
