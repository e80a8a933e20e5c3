#include "tests/ui/sample_pack.h"

#include "tests/ui/player.h"

namespace duel::test {

Pack farePack() {
    const ClassSource ticket{"Ticket.java", ticketSource()};
    const JavaFile edge{"edge.java", ticketWith("< 18", "<= 18")};
    const Exercise defender{
        .name = "young",
        .title = "Young riders",
        .task = "Kill **both** mutants.\n",
        .hints = {"Think of birthdays.", "Try 18."},
        .explanation = "Bugs gather at edges.\n",
        .classUnderTest = ticket,
        .mutants = {{"dear.java", ticketWith("return 2", "return 3")}, edge},
        .teacher = {
            .solutions = {
                {"both.java",
                 ticketTest("assertEquals(2, new Ticket().fare(3)); assertEquals(5, new Ticket().fare(18));")}}}};
    const Exercise attacker{.name = "free",
                            .kind = ExerciseKind::Attacker,
                            .title = "Free ride",
                            .task = "Get past the test.\n",
                            .classUnderTest = ticket,
                            .tests = {{"child.java", ticketTest("assertEquals(2, new Ticket().fare(3));")}},
                            .editableLines = LineSpan{4, 5},
                            .options = {.rules = RuleLevel::Relaxed}};
    const Exercise equivalence{.name = "same",
                               .kind = ExerciseKind::Equivalence,
                               .title = "Same fare",
                               .task = "Judge it.\n",
                               .classUnderTest = ticket,
                               .mutants = {edge}};
    const Exercise match{.name = "rush",
                         .kind = ExerciseKind::Match,
                         .title = "Rush hour",
                         .task = "Hold the turnstile.\n",
                         .hints = {"Cover both returns."},
                         .explanation = "That was a match.\n",
                         .classUnderTest = ticket,
                         .mutants = {edge},
                         .options = {.rules = RuleLevel::Strict,
                                     .side = Side::Defender,
                                     .opponent = Strength::Easy,
                                     .seed = 7,
                                     .rounds = 2,
                                     .coach = false}};
    return {"fares",
            "Fares",
            "Puzzles on a ticket.",
            {{"Puzzles", {}, {defender, attacker, equivalence}}, {"Matches", {}, {match}}}};
}

QString textOfFile(const QString& path) {
    return QString::fromUtf8(contentsOfFile(path));
}

} // namespace duel::test
