#include "engine/grading/student_names.h"
#include "engine/grading/submissions.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class SubmissionsTest : public QObject {
    Q_OBJECT

    /// Each student with the number of Java files, and any remarks.
    static QString listing(const QString& path) {
        Submissions submissions(path, {});
        QStringList rows;
        for (int index = 0; index < submissions.count(); ++index) {
            const StudentWork work = submissions.read(index, "tolls");
            rows << QString("%1 %2 %3")
                        .arg(work.name, QString::number(work.files.size()), work.remarks.join(' '))
                        .trimmed();
        }
        return rows.join(" | ");
    }

    static QByteArray zipOf(const ZipFiles& files) {
        const TestFolder room;
        writeZip(room.path("a.zip"), files);
        return room.read("a.zip");
    }

    static QByteArray handInOf(const QString& student, const QString& pack = "tolls", int hints = 0) {
        const TestFolder room;
        writeHandIn(room.path("a.zip"),
                    {student, pack, QDateTime::fromSecsSinceEpoch(1000 + hints), {{"defend", {{}, hints}}}});
        return room.read("a.zip");
    }

    static void storeMatch(GameStore& games, Mode mode, const TeamNames& names, const std::vector<Request>& requests) {
        Game game({{.name = "Toll"}, {.mode = mode}, {"tolls/match"}, playersFor(mode, names)});
        const GameId id = games.create(game.state().setup());
        for (Request request : requests) {
            request.player = game.state().playerOn(game.state().turn().value()).id;
            const Move move = game.moveFor(request, {}, {});
            QVERIFY(games.append(id, game.state().moves.size(), move));
            game.apply(move);
        }
    }

private slots:
    void aHandInHoldsNoMoveOfAnOpponentOrATeammate() {
        const TestFolder room;
        ProgressStore progress(room.path());
        GameStore games(room.path());
        const Pack pack{"tolls", {}, {}, {{.exercises = {{.name = "match"}}}}};
        storeMatch(
            games, Mode::HotSeat, {{"ada"}, {"Ben", "Cy Ng"}},
            {{MoveKind::Attack, "a1"}, {MoveKind::Defend, "b"}, {MoveKind::Attack, "a2"}, {MoveKind::Defend, "c"}});
        const auto handedInBy = [&](const QString& student) {
            const HandIn handIn = collectHandIn(pack, student, progress, games);
            QString sources;
            for (const Attempt& attempt : handIn.exercises.at("match").attempts)
                sources += attempt.submission.source;
            return sources;
        };
        QCOMPARE(handedInBy("Ada Byron"), "a1a2");
        QCOMPARE(handedInBy("Ben"), "b");
        QCOMPARE(handedInBy("Ng Cy"), "c");
        DUEL_VERIFY_REFUSED(handedInBy("Adam Ng"), "Game 1 was played by ada, Ben, Cy Ng");
    }

    void studentsAreToldApartInFoldersAndZipsAlike_data() {
        QTest::addColumn<QString>("paths");
        QTest::addColumn<QString>("students");
        QTest::newRow("plain") << "ann/src/test/A.java|ann/B.JAVA|ann/notes.txt|bo.java|__MACOSX/._bo.java"
                               << "ann 2 | bo 1";
        QTest::newRow("Moodle, folders")
            << "Zoë O'Neil_12_assignsubmission_file_/A.java|Zoë O'Neil_12_assignsubmission_onlinetext_/t.html|"
               "Zoë O'Neil_13_assignsubmission_file/A.java"
            << "Zoë O'Neil 1 | Zoë O'Neil 1";
        QTest::newRow("Moodle, flat")
            << "Li Na_7_assignsubmission_file_A.java|Li Na_7_assignsubmission_file_B_100_200_c.java"
            << "Li Na 2";
        QTest::newRow("Canvas") << "doejo_1234_5678_A.java|doejo_LATE_1234_5699_B-1.java|roe_al_4321_5700_A.java"
                                << "doejo 2 | roe_al 1";
        QTest::newRow("wrapped") << "week 1/doejo_1234_5678_A.java"
                                 << "doejo 1";
        QTest::newRow("not Canvas") << "lab_1_2_ann.java|lab_1_3_bo.java"
                                    << "lab_1_2_ann 1 | lab_1_3_bo 1";
        QTest::newRow("one student") << "ann/A.java"
                                     << "ann 1";
        QTest::newRow("no code") << "doejo_1234_text.html"
                                 << "doejo 0 The submission holds no hand-in and no .java file.";
    }
    void studentsAreToldApartInFoldersAndZipsAlike() {
        QFETCH(QString, paths);
        QFETCH(QString, students);
        const TestFolder room;
        ZipFiles files;
        for (const QString& path : paths.split('|'))
            room.write("all/" + path, files[path] = "class A {}");
        room.write("all.zip", zipOf(files));
        QCOMPARE(listing(room.path("all")), students);
        QCOMPARE(listing(room.path("all.zip")), students);
    }

    void thePlatformsNameWinsAndTheLatestHandInCounts() {
        const TestFolder room;
        room.write("all.zip", zipOf({{"nunezjose_100_200_a.zip", handInOf("José Núñez", "tolls", 2)},
                                     {"nunezjose_100_201_b.zip", handInOf("José Núñez", "tolls", 1)},
                                     {"roeal_101_202_a.zip", zipOf({{"again/a.zip", handInOf("José Núñez")}})}}));
        QCOMPARE(listing(room.path("all.zip")), "José Núñez 0 | roeal 0 The hand-in has another name: José Núñez.");
        QCOMPARE(Submissions(room.path("all.zip"), {}).read(0, "tolls").handIn.value().exercises.at("defend").hintsUsed,
                 2);
        QVERIFY(isSameStudent("Byron, Ada", "ada byron") && !isSameStudent("Amy Li", "May Li"));
    }

    void aBadSubmissionGetsItsReasonAndTheRestAreRead() {
        const TestFolder room;
        room.write("secret.java", "class Secret {}");
        room.write("all/a.zip", "not a zip");
        room.write("all/b.zip", zipOf({{"Big.java", QByteArray(2'000'000, ' ')}, {"Small.java", ""}}));
        room.write("all/c.zip", zipOf({{"../Out.java", ""}}));
        room.write("all/d.zip", zipOf({{"1.zip", zipOf({{"2.zip", zipOf({{"A.java", ""}})}})}}));
        room.write("all/e.zip", handInOf("E", "other"));
        room.write("all/f/hand-in.json", "{\"format\": 1, \"student\": 5}");
        room.write("all/g/hand-in.json", "{\"format\": 2}");
        room.write("all/h/hand-in.json", QByteArray(100'000, '['));
        room.write("all/i.zip", zipOf({{"doejo_1234_5678_A.java", ""}}));
        QVERIFY(QFile::link(room.path("secret.java"), room.path("all/j.java")));
        QVERIFY(QDir().mkpath(room.path("all/k")));
        room.write("all/l.java", "// \xe9\x01");
        const QStringList rows = listing(room.path("all")).split(" | ");
        const QStringList reasons{"cannot be read as a zip",
                                  "b 1 b.zip",
                                  "leaves the zip",
                                  "too deep",
                                  "for the pack other",
                                  "\"student\" is missing",
                                  "newer format",
                                  "is damaged",
                                  "bulk download",
                                  "j 0 j.java: This is a symbolic link",
                                  "k 0 The submission holds no",
                                  "l 1 l.java: Line 1: The file is not text"};
        QCOMPARE(rows.size(), reasons.size());
        for (int index = 0; index < rows.size(); ++index)
            DUEL_VERIFY_HOLDS(rows[index], reasons[index]);
    }

    void aHandInHoldsAttemptsHintsAndThePersonsMoves() {
        const TestFolder room;
        ProgressStore progress(room.path());
        GameStore games(room.path());
        const Pack pack =
            toll::packOf({toll::defender(), toll::attacker(), toll::exercise("match", ExerciseKind::Match, {})});
        DUEL_VERIFY_REFUSED(collectHandIn(pack, "Ada", progress, games), "nothing to hand in");
        const Attempt attempt{{SubmissionKind::Mutant, "é \"%1\"\n", "witness"},
                              AttemptResult::Unproven,
                              QDateTime::fromSecsSinceEpoch(5)};
        progress.addAttempt("tolls/attack", attempt);
        progress.addAttempt("other/defend", attempt);
        progress.useHint("tolls/attack", 2);
        storeMatch(games, Mode::SoloDefend, {{}, {"Computer"}},
                   {{MoveKind::Attack, "the computer's"},
                    {MoveKind::Hint, "hint", {}, MutantId{1}},
                    {MoveKind::Defend, "mine"}});

        const HandIn handIn = collectHandIn(pack, " Ada  Byron ", progress, games);
        QCOMPARE(handIn.student, "Ada Byron");
        QCOMPARE(handIn.exercises.size(), 2U);
        QVERIFY(handIn.exercises.at("attack") == (HandedInExercise{{attempt}, 1}));
        const HandedInExercise& played = handIn.exercises.at("match");
        QVERIFY(played.hintsUsed == 1 && played.attempts.size() == 1 && played.attempts[0].submission.source == "mine");
        writeHandIn(room.path("ada.zip"), {});
        writeHandIn(room.path("ada.zip"), handIn);
        QVERIFY(Submissions(room.path("ada.zip"), {}).read(0, "tolls").handIn == handIn);
        room.write("Thesis.java", "mine");
        DUEL_VERIFY_REFUSED(writeHandIn(room.path("Thesis.java"), handIn), "not an earlier hand-in");
        QCOMPARE(room.read("Thesis.java"), "mine");
    }
};

DUEL_TEST(SubmissionsTest)

} // namespace duel::test

#include "submissions_test.moc"
