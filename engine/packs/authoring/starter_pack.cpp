#include "engine/base/tr.h"
#include "engine/packs/format/pack_writer.h"

namespace duel {
namespace {

QString starterClass(const QString& comparison) {
    return QString(R"(public class Lift {
    /** The lift moves with up to 400 kilograms in it. */
    public boolean mayMove(int kilograms) {
        return kilograms %1 400;
    }
}
)")
        .arg(comparison);
}

QString starterTest(const QString& name, int kilograms) {
    return QString(R"(import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LiftTest {
    @Test
    void %1() {
        assertTrue(new Lift().mayMove(%2));
    }
}
)")
        .arg(name, QString::number(kilograms));
}

} // namespace

Pack starterPack(const QString& title) {
    const Exercise example{
        .name = "full-lift",
        .kind = ExerciseKind::Defender,
        .title = Tr::tr("A full lift"),
        .task = Tr::tr("The given test runs every line of `Lift`, yet a mutant is alive. Write a test that kills it.") +
                '\n',
        .hints = {Tr::tr("What is the heaviest load that the lift takes?")},
        .explanation =
            Tr::tr("The mutant has `<` for `<=`. Only a load of exactly 400 kilograms tells them apart.") + '\n',
        .classUnderTest = {"Lift.java", starterClass("<=")},
        .mutants = {{"limit-left-out.java", starterClass("<")}},
        .tests = {{"light-load.java", starterTest("movesWithALightLoad", 80)}},
        .teacher = {.solutions = {{"full-load.java", starterTest("movesWithAFullLoad", 400)}}}};
    return {.name = nameFrom(title),
            .title = title,
            .chapters = {{.title = Tr::tr("First chapter"), .exercises = {example}}}};
}

} // namespace duel
