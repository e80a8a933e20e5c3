#include "engine/grading/student_names.h"
#include "engine/grading/submissions.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QTest>

#include <rapidcheck.h>

namespace duel::test {

class SubmissionsTest : public QObject {
    Q_OBJECT

    /// Each student with the number of Java files, and any remarks.
    static QString listing(const QString& path) {
        Submissions submissions(path, {}, {}, {.exercises = {"defend", "attack"}});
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

    static QString pathsOf(const StudentWork& work) {
        QStringList paths;
        for (const SourceFile& file : work.files)
            paths << file.path;
        return paths.join(' ');
    }

    /// The files of student number `index`, in one of the ways that a download or a student packs them.
    static ZipFiles packed(int index, int platform, int packing) {
        const QString name = QStringList{"Ada Byron", "Li Na", "Zoë O'Neil", "Bo"}[index % 4];
        const QByteArray code = "// " + QByteArray::number(index);
        const std::vector<ZipFiles> packings{
            {{"LiftTest.java", code}},
            {{"LiftTest.java", code}, {"Helper.java", code}},
            {{"work.zip", zipOf({{"a/LiftTest.java", code}, {"b/Helper.java", code}})}},
            {{"src/test/LiftTest.java", code}, {"src/main/Lift.java", code}, {"pom.xml", ""}, {"target/Old.java", ""}}};
        const bool isFlat = platform < 3;
        const QString id = QString::number(1000 + index);
        const QString late = packing % 2 == 0 ? "LATE_" : "";
        const QString prefix = QStringList{lettersOf(name) + '_' + late + id + "_777_",
                                           late + "anon_a" + id + "_777_",
                                           name + '_' + id + "_assignsubmission_file_",
                                           name + '_' + id + "_assignsubmission_file/",
                                           "Teilnehmerin_" + id + "_assignsubmission_file_/",
                                           "hw1-submissions/hw1-user-" + id + '/',
                                           "hw1_2027_" + id + "_x/"}[platform];
        ZipFiles files;
        for (const auto& [path, contents] : packings[isFlat ? packing % 3 : packing])
            files[prefix + path] = contents;
        return files;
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
        DUEL_VERIFY_REFUSED(handedInBy("Ada Ben"), "Game 1 was played by ada, Ben, and");

        // The others' own games are not the student's, and the longest name that fits wins.
        storeMatch(games, Mode::SoloDefend, {{}, {"Ben"}}, {{MoveKind::Attack, "-"}, {MoveKind::Defend, "B"}});
        QCOMPARE(handedInBy("Ben"), "bB");
        storeMatch(games, Mode::HotSeat, {{"Cy"}, {"Cy Ng"}}, {{MoveKind::Attack, "-"}, {MoveKind::Defend, "C"}});
        QCOMPARE(handedInBy("Cy Ng"), "cC");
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
        QTest::newRow("folders like Canvas's files") << "hw1_2027_100234_ada/A.java|hw1_2027_100567_bob/A.java"
                                                     << "hw1_2027_100234_ada 1 | hw1_2027_100567_bob 1";
        QTest::newRow("files like Canvas's") << "hw1_2027_100234_ada.java|hw1_2027_100567_bob.java"
                                             << "hw1_2027_100234_ada 1 | hw1_2027_100567_bob 1";
        QTest::newRow("one number, two names") << "ada_2027_101_a.java|bob_2027_101_a.java"
                                               << "ada_2027_101_a 1 | bob_2027_101_a 1";
        QTest::newRow("Canvas, anonymous") << "anon_Ab3xZ_11_A.java|anon_Ab3xZ_12_B.java|LATE_anon_77777_13_A.java"
                                           << "Participant 77777 1 | Participant Ab3xZ 2";
        QTest::newRow("Canvas, groups") << "team_1_1234_5678_A.java|team_2_1235_5679_A.java"
                                        << "team_1 1 | team_2 1";
        QTest::newRow("Canvas, short ids") << "doejo_5_11_A.java|doejo_5_12_B.java|roeal_6_13_A.java"
                                           << "doejo 2 | roeal 1";
        QTest::newRow("Moodle, blind") << "Participant_12_assignsubmission_file/A.java"
                                       << "Participant 12 1";
        QTest::newRow("Moodle, blind, in Finnish")
            << "Osallistuja_12_assignsubmission_file/A.java|Osallistuja_13_assignsubmission_file/A.java"
            << "Participant 12 1 | Participant 13 1";
        QTest::newRow("Moodle, groups")
            << "Team A_7_assignsubmission_file/A.java|Default group_assignsubmission_file/A.java"
            << "Default group 1 | Team A 1";
        QTest::newRow("Moodle, not blind")
            << "A-Team_7_assignsubmission_file/A.java|B-Team_8_assignsubmission_file/A.java"
            << "A-Team 1 | B-Team 1";
        QTest::newRow("two downloads") << "am/Al_1_assignsubmission_file_A.java|am/Bo_2_assignsubmission_file_A.java|"
                                          "pm/Cy_3_assignsubmission_file_A.java|pm/Di_4_assignsubmission_file_A.java"
                                       << "Al 1 | Bo 1 | Cy 1 | Di 1";
        QTest::newRow("Classroom")
            << "hw-1-submissions/hw-1-ada-b/src/A.java|hw-1-submissions/hw-1-bo/A.java|classroom_roster.csv"
            << "ada-b 1 | bo 1";
        QTest::newRow("Classroom, one student") << "hw-submissions/hw-ada/a/A.java|hw-submissions/hw-ada/b/B.java"
                                                << "ada 2";
        QTest::newRow("wrapped twice") << "2027/week 1/ann/A.java|2027/week 1/bo.java|2027/README.md|index.html"
                                       << "ann 1 | bo 1";
        QTest::newRow("wrapped by an exercise") << "defend/ann/A.java|defend/bo/A.java"
                                                << "ann 1 | bo 1";
        QTest::newRow("one project") << "src/main/A.java|src/test/ATest.java|pom.xml"
                                     << "all 2";
        QTest::newRow("one student's project") << "ann/src/main/A.java|ann/test/p/B.java|ann/test/q/C.java|ann/pom.xml"
                                               << "ann 3";
        QTest::newRow("one student's exercises") << "ann/defend/A.java|ann/attack/B.java"
                                                 << "ann 2";
        QTest::newRow("one student's files")
            << "ann/A.java|ann/B.java"
            << "ann 2 ann was graded as one student's. If each file in it is another student's, grade that folder itself.";
        QTest::newRow("a starter project among students") << "src/A.java|pom.xml|Ann.java|Bo.java"
                                                          << "Ann 1 | Bo 1 | src 1";
        QTest::newRow("build output") << "ann/src/build/A.java|ann/target/gen/B.java|ann/.git/C.java|bin/out/A.java"
                                      << "ann 1 | bin 1";
        QTest::newRow("one name twice")
            << "ada/A.java|ada.java|bo.pdf"
            << "ada 2 ada.java and ada have the same name, so they were graded as one student's. | "
               "bo 0 The submission holds no hand-in and no .java file.";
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

    void theRowsAreExactlyTheStudents() {
        QVERIFY(rc::check([] {
            const int students = *rc::gen::inRange(2, 7);
            const auto pick = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
            const int platform = pick(7);
            const QString wrapper = QStringList{"", "week 1/", "2027/defend/"}[pick(3)];
            ZipFiles files{{wrapper + "README.md", ""}, {"grades.csv", ""}};
            for (int index = 0; index < students; ++index)
                for (const auto& [path, contents] : packed(index, platform, pick(4)))
                    files[wrapper + path] = contents;
            const TestFolder room;
            const bool isZipped = pick(2) == 0;
            for (const auto& [path, contents] : isZipped ? ZipFiles() : files)
                room.write("all/" + path, contents);
            Submissions submissions(isZipped ? room.write("all.zip", zipOf(files)) : room.path("all"), {});
            RC_ASSERT(submissions.count() == students);
            std::set<QString> owners;
            std::set<QString> keys;
            for (const StudentIdentity& student : submissions.identities("tolls"))
                keys.insert(student.key);
            for (int index = 0; index < students; ++index) {
                const StudentWork work = submissions.read(index, "tolls");
                RC_ASSERT(work.remarks.isEmpty() && !work.files.empty());
                RC_ASSERT(std::ranges::count(work.files, work.files[0].text, &SourceFile::text) ==
                          std::ssize(work.files));
                owners.insert(work.files[0].text);
            }
            RC_ASSERT(std::ssize(owners) == students && std::ssize(keys) == students);
        }));
    }

    void aKeyOutlastsAResubmissionAndPathsAreTheStudentsOwn() {
        const auto firstOf = [](const ZipFiles& files) {
            const TestFolder room;
            Submissions submissions(room.write("all.zip", zipOf(files)), {});
            const StudentIdentity student = submissions.identities("tolls").at(0);
            return QStringList{student.key, feedbackStem(student), pathsOf(submissions.read(0, "tolls"))}.join(' ');
        };
        QCOMPARE(firstOf({{"doejo_123_456_A.java", ""}}), "canvas:123 doejo-123 A.java");
        QCOMPARE(firstOf({{"doejo_LATE_123_999_A-1.java", ""}}), "canvas:123 doejo-123 A-1.java");
        QCOMPARE(firstOf({{"Li Na_7_assignsubmission_file_my_A.java", ""}}), "moodle:7 li-na-7 my_A.java");
        QCOMPARE(firstOf({{"x/Li Wu_7_assignsubmission_file/defend/A.java", ""}}), "moodle:7 li-wu-7 defend/A.java");
        QCOMPARE(firstOf({{"ada.zip", handInOf("Ada Byron")}}), "file:ada ada-byron ");
        QCOMPARE(firstOf({{"x/ada.zip", zipOf({{"A.java", ""}})}, {"x/bo.java", ""}}), "file:ada ada ada.zip/A.java");
    }

    void anonymousWorkNeverShowsTheName() {
        const QByteArray work = zipOf({{"Byron, Ada/AdaByronTest.java", "\xe9\x01"},
                                       {"Byron, Ada/defend/B.java", ""},
                                       {"ada.zip", handInOf("Ada Byron")},
                                       {"byron.zip", "broken"},
                                       {"other.zip", handInOf("Bob Byron")}});
        for (const QString prefix :
             {"anon_Ab3xZ_11_", "Participant_5_assignsubmission_file/", "Team_5_assignsubmission_file_"}) {
            const TestFolder room;
            room.write("all.zip", zipOf({{prefix + "ada-byron.zip", work}, {prefix + "byron.zip", "broken"}}));
            Submissions submissions(room.path("all.zip"), {}, {}, {.anonymous = prefix.startsWith("Team")});
            const StudentWork read = submissions.read(0, "tolls");
            QCOMPARE(pathsOf(read), "1.zip/anonymous2/anonymous1.java 1.zip/anonymous2/defend/B.java");
            QCOMPARE(read.remarks.size(), 4);
            const QStringList shown =
                read.remarks + QStringList{read.name, read.submission, read.handIn.value().student};
            QVERIFY2(!shown.join(' ').contains(QRegularExpression(R"((?i)\bada|byron|bob)")),
                     qPrintable(shown.join('\n')));
        }
    }

    void aZipOfAClassIsNeverOneStudent() {
        const TestFolder room;
        room.write("in/all.zip", zipOf({{"ann/A.java", ""}, {"bo/A.java", ""}}));
        const QString roster = room.write("in/class.txt", "Ann");
        Submissions submissions(room.path("in"), {}, {}, {.roster = roster});
        QCOMPARE(submissions.count(), 1);
        DUEL_VERIFY_HOLDS(submissions.read(0, "tolls").remarks.join(' '), "Grade the zip itself");
        QCOMPARE(pathsOf(Submissions(room.path("in/all.zip"), {}, {}, {.oneStudent = true}).read(0, "tolls")),
                 "ann/A.java bo/A.java");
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
        room.write("all/i.zip", zipOf({{"doejo_1234_5678_A.java", ""}, {"roeal_1235_5679_A.java", ""}}));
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
