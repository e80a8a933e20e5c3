#include "engine/base/files.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QJsonArray>
#include <QTest>

namespace duel::test {

class GermanCommandsTest : public QObject {
    Q_OBJECT

    static void useGerman(Program& program) {
        program.environment.remove("LC_ALL");
        program.environment.remove("LC_MESSAGES");
        program.environment.insert("LANG", "de_DE.UTF-8");
    }

private slots:
    void theFirstOfTheSystemsLanguagesThatTheProgramHasIsSpoken() {
        Program program;
        useGerman(program);
        DUEL_VERIFY_HOLDS(program.run({"game", "--help"}).out, "Unterbefehle:");
        for (const auto& [list, word] :
             {std::pair{"fr:de_AT:en", "noch keine Spiele"}, {"en_GB:de", "no games"}, {"fr", "no games"}}) {
            program.environment.insert("LANG", "fr_FR.UTF-8");
            program.environment.insert("LANGUAGE", list);
            DUEL_VERIFY_HOLDS(program.run({"game", "list"}).out, word);
        }
    }

    void rulesLedgerAndHintsAreGermanWhileIdsStay() {
        Program program;
        useGerman(program);
        const QString game = program.newGame();
        PlayProcess player = program.play(game);
        DUEL_VERIFY_HOLDS(scoreOf(player.send(attack(scaleClass()))), "unchanged Das ändert nichts");
        DUEL_VERIFY_HOLDS(scoreOf(player.send(defend("while (Scale.next(1) < 0) {}"))), "keine Schleifen");
        QCOMPARE(scoreOf(player.send(attack(scaleClass("x / 2")))), "1:0");
        DUEL_VERIFY_HOLDS(player.send(plain("hint", 1))["hint"].toString(), "Art der Änderung: Rechenoperator.");
        QCOMPARE(scoreOf(player.send(defend("assertEquals(8, Scale.twice(4));"))), "1:2");
        QCOMPARE(player.quit(), 0);

        DUEL_VERIFY_HOLDS(program.run({"game", "show", game}).out, "+1 Test 1 hat Mutant 1 getötet");
        const QString keys = "state mode score mutants tests";
        const QString german = fields(program.show(game), keys);
        program.environment.insert("LC_ALL", "C.UTF-8");
        QCOMPARE(fields(program.show(game), keys), german);
        DUEL_VERIFY_HOLDS(program.run({"game", "show", game}).out, "+1 Test 1 killed mutant 1");
    }

    void aGradeSheetHasTheSameHeaderInEveryLanguage() {
        Program program;
        useGerman(program);
        QCOMPARE(program.run({"pack", "new", "woche"}).status, 0);
        program.write("abgaben/ada.java",
                      contentsOfFile(program.path("woche/exercises/full-lift/teacher/solutions/full-load.java")));
        const Finished graded = program.run({"grade", "--exercise", "woche/full-lift", "abgaben", "--out", "noten"});
        DUEL_VERIFY_HOLDS(graded.out + graded.err, "Die Bewertungen stehen in");
        DUEL_VERIFY_HOLDS(
            contentsOfFile(program.path("noten/grades.csv")),
            "\"Student\",\"full-lift (of 1)\",\"Percent\",\"Attempts\",\"Hints\",\"Submission\",\"Notes\"");
        DUEL_VERIFY_HOLDS(contentsOfFile(program.path("noten/missed-mutants.csv")), "Never reached by");
    }
};

DUEL_TEST(GermanCommandsTest)

} // namespace duel::test

#include "german_commands_test.moc"
