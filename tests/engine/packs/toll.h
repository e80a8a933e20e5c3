#pragma once

#include "engine/packs/format/pack_writer.h"
#include "tests/support/playground.h"
#include "tests/support/test_folder.h"

#include <QDir>

/// A small class with an exercise of each kind on it.
namespace duel::test::toll {

inline QString source() {
    return "public class Toll {\n"
           "    static final int CAP = 90;\n"
           "    private int paid;\n"
           "    public int fee(int axles) {\n"
           "        if (axles > 2) {\n"
           "            return Math.min(axles * 10, CAP);\n"
           "        }\n"
           "        return 5;\n"
           "    }\n"
           "    public void pay(int axles) {\n"
           "        paid += fee(axles);\n"
           "    }\n"
           "    public int paid() { return paid; }\n"
           "}\n";
}

inline QString with(const QString& from, const QString& to) {
    return replaced(source(), from, to);
}
inline JavaFile boundary() {
    return {"boundary.java", with("axles > 2", "axles >= 2")};
}
inline JavaFile refund() {
    return {"refund.java", with("paid +=", "paid -=")};
}
inline JavaFile higherCap() {
    return {"cap.java", with("CAP = 90", "CAP = 91")};
}
/// It is equivalent, with other bytecode.
inline JavaFile sameLimit() {
    return {"same-limit.java", with("axles > 2", "axles >= 3")};
}

inline QString feeTest(int axles, int fee) {
    return testWith(QString("assertEquals(%1, new Toll().fee(%2));").arg(fee).arg(axles));
}
inline QString payTest() {
    return testWith("Toll toll = new Toll(); toll.pay(1); assertEquals(5, toll.paid());");
}

/// It has one given test, of `fee(1)`.
inline Exercise exercise(const QString& name, ExerciseKind kind, std::vector<JavaFile> mutants) {
    return {.name = name,
            .kind = kind,
            .title = "The " + name,
            .task = "Do it.\n",
            .hints = {"First hint", "Second hint"},
            .explanation = "That is why.\n",
            .classUnderTest = {"Toll.java", source()},
            .mutants = std::move(mutants),
            .tests = {{"car.java", feeTest(1, 5)}}};
}
inline Exercise defender() {
    return exercise("defend", ExerciseKind::Defender, {boundary(), refund()});
}
inline Exercise attacker() {
    Exercise puzzle = exercise("attack", ExerciseKind::Attacker, {});
    puzzle.editableLines = {5, 8};
    return puzzle;
}
inline Exercise judgement(bool equivalent) {
    Exercise puzzle =
        exercise(equivalent ? "same" : "different", ExerciseKind::Equivalence, {equivalent ? sameLimit() : boundary()});
    puzzle.equivalent = equivalent;
    return puzzle;
}
/// It has the same name whatever its answer is.
inline Exercise withheld(bool equivalent) {
    Exercise puzzle = judgement(equivalent);
    puzzle.name = puzzle.title = "exam";
    puzzle.answer = AnswerAccess::Withheld;
    return puzzle;
}
inline Pack packOf(std::vector<Exercise> exercises) {
    return {.name = "tolls", .title = "Tolls", .chapters = {{.title = "Roads", .exercises = std::move(exercises)}}};
}

} // namespace duel::test::toll
