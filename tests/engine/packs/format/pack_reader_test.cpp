#include "engine/packs/format/layout.h"
#include "engine/packs/format/pack_library.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class PackReaderTest : public QObject {
    Q_OBJECT

    static Pack sample() {
        Exercise defend = toll::defender();
        defend.title = "Péage";
        defend.hints << "Two\nlines";
        defend.images["images/road.png"] = "\x89PNG\r\n";
        defend.teacher = {{{"two.java", toll::feeTest(2, 5)}}, {toll::sameLimit()}, {"same-limit.java"}};
        return toll::packOf({defend, toll::attacker()});
    }

private slots:
    void aBadManifestIsRefusedAtItsLine_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("problem");
        const QString top = "pack.toml";
        const QString attack = "exercises/attack/exercise.toml";
        QTest::newRow("newer") << top << "format = 1"
                               << "format = 2\nfuture = 1"
                               << "1: This pack has format 2";
        QTest::newRow("misspelt") << attack << "hints"
                                  << "hint"
                                  << "5: \"hint\" is not a key here. Did you mean \"hints\"?";
        QTest::newRow("misspelt and required") << attack << "title"
                                               << "Titel"
                                               << "2: \"Titel\" is not a key";
        QTest::newRow("in a chapter") << top << "exercises"
                                      << "exercise"
                                      << "7: \"exercise\" is not a key";
        QTest::newRow("syntax") << attack << "\"The attack\""
                                << "The attack"
                                << "2: This is not valid TOML";
        QTest::newRow("kind") << attack << "\"attacker\""
                              << "\"goalie\""
                              << "1: \"goalie\" is not one of";
        QTest::newRow("type") << attack << "\"The attack\""
                              << "7"
                              << "2: \"title\" must be a text";
        QTest::newRow("range") << attack << "hints"
                               << "calls = 0\nhints"
                               << "5: \"calls\" must be from 1";
        QTest::newRow("another kind's") << attack << "hints"
                                        << "rounds = 3\nhints"
                                        << "5: \"rounds\" is only for";
        QTest::newRow("lines") << attack << "[5, 8]"
                               << "[8, 5]"
                               << "4: \"editable-lines\" must be";
        QTest::newRow("missing class") << attack << "Toll.java"
                                       << "Tolls.java"
                                       << "3: exercises/attack/Tolls.java is missing";
        QTest::newRow("case") << attack << "Toll.java"
                              << "toll.java"
                              << "3: exercises/attack/toll.java is missing. There is";
        QTest::newRow("upwards") << attack << "Toll.java"
                                 << "../defend/Toll.java"
                                 << "3: The path \"../defend/Toll.java\" leaves";
        QTest::newRow("absolute") << attack << "Toll.java"
                                  << "/Toll.java"
                                  << "3: The path \"/Toll.java\" leaves";
        QTest::newRow("teacher's") << attack << "Toll.java"
                                   << "teacher/Toll.java"
                                   << "3: \"teacher/Toll.java\" lies in a teacher";
        QTest::newRow("missing exercise") << top << "\"attack\""
                                          << "\"gone\""
                                          << "7: exercises/gone/exercise.toml is missing";
        QTest::newRow("exercise upwards") << top << "\"attack\""
                                          << "\"../x\""
                                          << "7: \"../x\" cannot be a name";
        QTest::newRow("pack upwards") << top << "\"tolls\""
                                      << "\"..\""
                                      << "2: \"..\" cannot be a name";
        QTest::newRow("twice") << top << "\"attack\""
                               << "\"defend\""
                               << "7: The exercise \"defend\" is listed twice";
        QTest::newRow("mark") << "exercises/defend/teacher/marks.toml"
                              << "same-limit"
                              << "other"
                              << "1: \"other.java\" is not";
        QTest::newRow("nesting") << attack << "[5, 8]" << QString(5000, '[') << "4: This is not valid TOML";
        QTest::newRow("dotted") << attack << "hints" << QString("a.").repeated(100'000) + "b = 1\nhints"
                                << "5: A manifest may have";
    }
    void aBadManifestIsRefusedAtItsLine() {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, problem);
        const TestFolder room;
        createPack(room.path(), sample());
        room.write(file, replaced(room.read(file), from, to).toUtf8());
        const PackProblems problems = readPack(room.path()).problems;
        DUEL_VERIFY_HOLDS(describe(problems), file + ':' + problem);
        QCOMPARE(problems.size(), 1U);
        DUEL_VERIFY_REFUSED(loadPack(room.path()), problem);
    }

    void badFilesAreRefusedByName() {
        const TestFolder room;
        createPack(room.path(), sample());
        const TestFolder outside;
        QVERIFY(QFile::link(outside.write("Secret.java", "secret"), room.path("exercises/defend/mutants/link.java")));
        QVERIFY(QFile::link(outside.path(), room.path("classes")));
        QVERIFY(QFile::remove(room.path("exercises/attack/task.md")));
        room.write("exercises/defend/task.md", "Fine\n\xe9\x01\n");
        room.write("exercises/defend/explanation.md", QByteArray(layout::maxTextBytes + 1, 'x'));
        room.write("exercises/attack/Mutants/a.java", "class Toll {}");
        const PackReading reading = readPack(room.path());
        for (const char* problem :
             {"mutants/link.java:1: This is a symbolic link", "classes:1: This is a symbolic link",
              "exercises/attack/task.md is missing", "defend/task.md:2: The file is not text",
              "explanation.md:1: This file is too large", "rename Mutants/ to mutants/"})
            DUEL_VERIFY_HOLDS(describe(reading.problems), problem);
        QCOMPARE(reading.pack.find("defend")->mutants, toll::defender().mutants);
    }

    void aPackPastTheLimitIsNotRead() {
        const TestFolder room;
        createPack(room.path(), sample());
        room.write("film.mp4", "");
        QVERIFY(QFile::resize(room.path("film.mp4"), layout::maxPackBytes));
        DUEL_VERIFY_HOLDS(describe(readPack(room.path()).problems), "the folder is too large");
    }

    void windowsLineEndsMarksAndLitterChangeNothing() {
        const TestFolder room;
        createPack(room.path(), sample());
        for (auto [name, contents] : room.files().toStdMap())
            if (!name.endsWith(".png"))
                room.write(name, "\xEF\xBB\xBF" + contents.replace("\n", "\r\n"));
        for (const char* litter : {"._refund.java", "refund.java~", "refund.java.bak", ".DS_Store"})
            room.write(QString("exercises/defend/mutants/") + litter, "\xff");
        QVERIFY(loadPack(room.path()) == sample());
    }

    void filesCountInTheOrderOfTheirNumbers() {
        const TestFolder room;
        createPack(room.path(), sample());
        for (const char* name : {"m10", "M2", "m1"})
            room.write(QString("exercises/attack/mutants/%1.java").arg(name), name);
        const Pack pack = loadPack(room.path());
        QStringList order;
        for (const JavaFile& file : pack.find("attack")->mutants)
            order << file.source;
        QCOMPARE(order.join(' '), "m1 M2 m10");
    }

    void theStudentEditionHasNothingOfTheTeachers() {
        const TestFolder room;
        createPack(room.path(), sample());
        for (const char* name : {"README.md", "answers.txt", "classes/Unused.java", "exercises/draft/exercise.toml",
                                 "exercises/defend/Notes.java"})
            room.write(name, "x");
        QStringList files = packFiles(room.path());
        files.removeIf(isTeacherPath);
        QCOMPARE(
            files.filter("defend/").replaceInStrings("exercises/defend/", "").join(' '),
            "Toll.java exercise.toml explanation.md images/road.png mutants/boundary.java mutants/refund.java task.md tests/car.java");
        files.removeIf([](const QString& file) { return file.contains("/defend/") || file.contains("/attack/"); });
        QCOMPARE(files.join(' '), "README.md pack.toml");
        QCOMPARE(packFiles(room.path()).filter("/teacher/").size(), 3);
        QCOMPARE(readPack(room.path()).remarks.size(), 2U);
    }

    void theLibraryFindsPacksByNameOrFolderAndListsDamagedOnes() {
        const TestFolder room;
        createPack(room.path("installed/tolls"), sample());
        createPack(room.path("elsewhere"), sample());
        room.write("installed/ruin/pack.toml", "format =");
        room.write("installed/.partial/pack.toml", "");
        const PackLibrary library(room.path("built-in"), room.path("installed"));
        const std::vector<LocatedPack> packs = library.list();
        QCOMPARE(packs.size(), 2U);
        QVERIFY(packs[0].pack.name == "ruin" && !packs[0].problems.empty() && packs[1].problems.empty());
        QCOMPARE(library.find("tolls").origin, PackOrigin::Installed);
        QCOMPARE(library.findExercise(room.path("elsewhere/attack")).id, "tolls/attack");
        DUEL_VERIFY_REFUSED(library.findExercise("tolls/atack"), "It has: defend, attack.");
        DUEL_VERIFY_REFUSED(library.find("nothing"), "neither");
    }
};

DUEL_TEST(PackReaderTest)

} // namespace duel::test

#include "pack_reader_test.moc"
