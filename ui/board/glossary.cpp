#include "ui/board/glossary.h"

#include "engine/base/tr.h"

#include <QCollator>

namespace duel {

QList<GlossaryEntry> glossary() {
    QList<GlossaryEntry> entries{
        {Tr::tr("Analysis", "glossary"),
         Tr::tr(
             "Mutation testing of a whole project: many mutants are made in a copy of it, and its own tests run on each.")},
        {Tr::tr("Assertion", "glossary"),
         Tr::tr(
             "A check in a test, such as assertEquals, that fails if a value is not the expected one. A game limits how many a test may have.")},
        {Tr::tr("Attacker", "glossary"), Tr::tr("The side that hands in mutants. It scores when tests miss them.")},
        {Tr::tr("Claim", "glossary"),
         Tr::tr(
             "The defender's statement that a live mutant is equivalent. The attacker accepts it, and the mutant falls to 0 points, or answers with a proof.")},
        {Tr::tr("Class under test", "glossary"),
         Tr::tr("The Java class that a game is played on. It counts as correct: every test must pass on it.")},
        {Tr::tr("Coverage", "glossary"),
         Tr::tr("The lines that tests reach, shaded green. A line can be reached and still not be checked.")},
        {Tr::tr("Defender", "glossary"), Tr::tr("The side that hands in tests. It scores when they kill mutants.")},
        {Tr::tr("Equivalent mutant", "glossary"),
         Tr::tr("A mutant that no test could tell from the class, although its code differs. Nobody can kill it.")},
        {Tr::tr("Execute", "glossary"),
         Tr::tr(
             "A test executes a mutant if it reaches a statement that the mutant changes. If the test still passes, the mutant gains a point.")},
        {Tr::tr("Fair play", "glossary"),
         Tr::tr(
             "The rule that neither tests nor mutants may bring in the clock, randomness, threads, files, the network or reflection.")},
        {Tr::tr("Given", "glossary"),
         Tr::tr("A mutant or a test that an exercise starts with. It belongs to no player.")},
        {Tr::tr("Hand-in", "glossary"),
         Tr::tr("One file with your name and your work on a pack, for your teacher to grade.")},
        {Tr::tr("Hint", "glossary"),
         Tr::tr("A step towards a solution. It costs no points, but the result and a hand-in list it.")},
        {Tr::tr("Kill", "glossary"),
         Tr::tr(
             "A test kills a mutant if it passes on the class, and fails, throws or never ends on the mutant. It earns the mutant's points.")},
        {Tr::tr("Kill matrix", "glossary"),
         Tr::tr("A table of tests and mutants that shows which test kills which mutant.")},
        {Tr::tr("Live mutant", "glossary"),
         Tr::tr(
             "A mutant that no test or proof has killed, and that has not been accepted as equivalent. One that is alive at the end is a survivor.")},
        {Tr::tr("Match", "glossary"), Tr::tr("An exercise that is a whole game, with rounds and points.")},
        {Tr::tr("Mutant", "glossary"),
         Tr::tr(
             "A copy of the class under test with a small change that is meant as a bug, such as <= in place of <.")},
        {Tr::tr("Mutation score", "glossary"), Tr::tr("The share of an analysis's mutants that the tests kill.")},
        {Tr::tr("Mutation testing", "glossary"),
         Tr::tr("Judging tests by planting bugs and seeing which of them the tests notice.")},
        {Tr::tr("Operator", "glossary"),
         Tr::tr("A recipe by which the computer makes mutants, such as turning + into -.")},
        {Tr::tr("Pack", "glossary"),
         Tr::tr("A set of exercises in chapters, which a teacher hands out as a zip or through git.")},
        {Tr::tr("Practice", "glossary"), Tr::tr("A game with no turns, in which one person plays both sides.")},
        {Tr::tr("Proof", "glossary"),
         Tr::tr(
             "The attacker's answer to a claim: a test that kills the claimed mutant, and so shows that it is not equivalent.")},
        {Tr::tr("Puzzle", "glossary"),
         Tr::tr(
             "An exercise with one goal and no points: kill the given mutants, slip a mutant past the given tests, or judge an equivalence.")},
        {Tr::tr("Referee", "glossary"),
         Tr::tr(
             "The part of the program that looks for a test that kills a mutant, or shows that there is none. It may stay undecided.")},
        {Tr::tr("Round", "glossary"), Tr::tr("One mutant, then one test. Either side may pass.")},
        {Tr::tr("Rule level", "glossary"), Tr::tr("How much a mutant may change: relaxed, moderate or strict.")},
        {Tr::tr("Sandbox", "glossary"),
         Tr::tr("The closed room in which classes, mutants and tests run, with no way to your files or the network.")},
        {Tr::tr("Survive", "glossary"), Tr::tr("A mutant survives a test that passes on it.")},
        {Tr::tr("Test", "glossary"),
         Tr::tr("A JUnit class with one test method, without loops or branches, that passes on the class under test.")},
        {Tr::tr("Timeline", "glossary"), Tr::tr("The moves of a game so far, with the reason for every point.")},
        {Tr::tr("Untouched mutant", "glossary"),
         Tr::tr("A mutant that has never gained a point from a test. Killing it earns one point more.")},
        {Tr::tr("View", "glossary"),
         Tr::tr(
             "What each side may see. In the open view both read the other's code; in the hidden view they see only coverage and lines.")},
        {Tr::tr("Witness", "glossary"),
         Tr::tr(
             "A test that kills a mutant, handed in with it by the attacker where the game requires that. It stays hidden until the end.")}};
    std::ranges::sort(entries, QCollator(), &GlossaryEntry::term);
    return entries;
}

} // namespace duel
