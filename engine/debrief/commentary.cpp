#include "engine/debrief/commentary.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "engine/debrief/replay.h"
#include "engine/game/game.h"
#include "engine/game/wording.h"

namespace duel {
namespace {

QString testNumbers(const std::vector<TestId>& tests) {
    QStringList numbers;
    for (const TestId test : tests)
        numbers << QString::number(number(test));
    return numbers.join(", ");
}

bool isProvedEquivalent(const GameReview& review, MutantId id) {
    return review.decisionOn(id) && review.decisionOn(id)->ruling == Ruling::Equivalent;
}

QString describeLead(const GameState& game, std::size_t moves) {
    const Side winner = game.winner.value();
    if (game.options.mode == Mode::Practice || isRoomGame(game.options.mode))
        return Tr::tr("%1 took the lead with move %2, and kept it.").arg(labelOf(game, winner), QString::number(moves));
    Game replay(game.setup());
    for (std::size_t index = 0; index + 1 < moves; ++index)
        replay.apply(game.moves[index]);
    const QString round = QString::number(replay.state().round);
    return isYourSide(game, winner)
               ? Tr::tr("You took the lead in round %1, and kept it.").arg(round)
               : Tr::tr("%1 took the lead in round %2, and kept it.").arg(labelOf(game, winner), round);
}

} // namespace

QString describeEnding(const GameState& game) {
    QString how;
    if (game.ending == Ending::RoundsPlayed)
        how = Tr::tr("%n round(s) played.", nullptr, game.options.rounds);
    else if (game.ending == Ending::TimeUp)
        how = Tr::tr("Time ran out.");
    else
        how = describeMove(game, game.moves.size() - 1);
    const auto killed = std::ranges::count(game.mutants, MutantState::Killed, &Mutant::state);
    how += ' ' + Tr::tr("Tests killed %1 of %n mutant(s).", nullptr, static_cast<int>(game.mutants.size())).arg(killed);
    if (const auto proved = std::ranges::count(game.mutants, MutantState::Proved, &Mutant::state); proved > 0)
        how += ' ' + Tr::tr("The attacker disproved %n claim(s).", nullptr, static_cast<int>(proved));
    const auto coached = [&](const Mutant& mutant) { return mutant.killer && game.test(*mutant.killer).fromCoach; };
    if (const auto byCoach = std::ranges::count_if(game.mutants, coached); byCoach > 0)
        how += ' ' + Tr::tr("The coach's tests killed %n mutant(s).", nullptr, static_cast<int>(byCoach));
    const auto hints =
        std::ranges::count(game.moves, MoveKind::Hint, [](const Move& move) { return move.request.kind; });
    return hints == 0 ? how : how + ' ' + Tr::tr("%n hint(s) taken.", nullptr, static_cast<int>(hints));
}

CellMark markOf(const GameState& game, const Verdict& verdict) {
    if (kills(verdict.outcome))
        return game.mutant(verdict.mutant).killer == verdict.test ? CellMark::Scored : CellMark::Kills;
    if (verdict.outcome != Outcome::Survived)
        return CellMark::NoVerdict;
    return verdict.executed ? CellMark::Survived : CellMark::NotReached;
}

QString markName(CellMark mark) {
    return textFor(mark, {{CellMark::NotReached, Tr::tr("not reached")},
                          {CellMark::Survived, Tr::tr("runs it and passes")},
                          {CellMark::Kills, Tr::tr("would kill")},
                          {CellMark::Scored, Tr::tr("the kill")},
                          {CellMark::NoVerdict, Tr::tr("no verdict")}});
}

QString describeCell(const GameState& game, const Verdict& verdict) {
    return textFor(markOf(game, verdict),
                   {{CellMark::NotReached, Tr::tr("Test %1 does not reach mutant %2.")},
                    {CellMark::Survived, Tr::tr("Test %1 reaches mutant %2, and passes.")},
                    {CellMark::Kills, Tr::tr("Test %1 kills mutant %2 too, but did not get the kill in the game.")},
                    {CellMark::Scored, Tr::tr("Test %1 killed mutant %2.")},
                    {CellMark::NoVerdict, Tr::tr("Test %1 gives no verdict on mutant %2.")}})
        .arg(number(verdict.test))
        .arg(number(verdict.mutant));
}

QString describeSuite(const GameReview& review) {
    const SmallestSuite& suite = review.suite.value();
    const auto count = static_cast<int>(suite.tests.size());
    const auto all = static_cast<int>(review.game.tests.size());
    if (count == 0)
        return Tr::tr("No test kills a mutant.");
    if (count == all)
        return Tr::tr("Every test is needed: each kills a mutant that no other does.");
    const QString text =
        suite.isProven ? Tr::tr("The smallest set with the same kills has %n of the %1 tests: %2.", nullptr, count)
                       : Tr::tr("A set with the same kills has %n of the %1 tests: %2. There were too many sets "
                                "to try them all, so a smaller one may exist.",
                                nullptr, count);
    return text.arg(QString::number(all), testNumbers(suite.tests));
}

QString rulingName(Ruling ruling) {
    return textFor(ruling, {{Ruling::Different, Tr::tr("killable")},
                            {Ruling::Equivalent, Tr::tr("proved equivalent")},
                            {Ruling::Undecided, Tr::tr("undecided")}});
}

QString describeDecision(const Mutant& mutant, const Decision& decision) {
    if (decision.ruling != Ruling::Different)
        return (decision.ruling == Ruling::Equivalent ? Tr::tr("Proved equivalent: no test could have killed it. %1")
                                                      : Tr::tr("Undecided. %1"))
            .arg(decision.reason);
    const QString word = mutant.isLive()
                             ? Tr::tr("Killable: the test below would have killed it.")
                             : Tr::tr("Killable, though the claim was accepted: the test below kills it. The "
                                      "points stay as you settled them.");
    return (word + ' ' + decision.reason).trimmed();
}

std::vector<MutantId> survivorsOf(const GameState& game) {
    std::vector<MutantId> survivors;
    for (const Mutant& mutant : game.mutants)
        if (!mutant.killer && mutant.state != MutantState::Proved)
            survivors.push_back(mutant.id);
    return survivors;
}

QString causeOfSurvival(const GameReview& review, MutantId id) {
    const MutantReview* row = review.of(id);
    if (!row || review.game.mutant(id).killer)
        return {};
    if (isProvedEquivalent(review, id))
        return Tr::tr("Behaves like the class");
    if (!row->survival)
        return Tr::tr("Settled before a test killed it");
    return textFor(row->survival->cause, {{SurvivalCause::NotReached, Tr::tr("Never reached")},
                                          {SurvivalCause::SameState, Tr::tr("Reached, but state not changed")},
                                          {SurvivalCause::NotAsserted, Tr::tr("Changed, but not checked")}});
}

QString explainSurvival(const GameReview& review, MutantId id) {
    const QString cause = causeOfSurvival(review, id);
    if (cause.isEmpty() || isProvedEquivalent(review, id))
        return {};
    const MutantReview& row = *review.of(id);
    const std::vector<TestId> killers = row.killers();
    return cause + ". " +
           (row.survival
                ? row.survival->explanation
                : Tr::tr("Run again now, it is killed by test(s) %1.", nullptr, static_cast<int>(killers.size()))
                      .arg(testNumbers(killers)));
}

std::vector<Highlight> highlightsOf(const GameState& game) {
    std::vector<Highlight> highlights;
    if (const auto mutant = std::ranges::max_element(game.mutants, {}, &Mutant::points);
        mutant != game.mutants.end() && mutant->points > 0)
        highlights.push_back(
            {.title = Tr::tr("Best mutant"),
             .text = Tr::tr("Mutant %1 earned %n point(s).", nullptr, mutant->points).arg(number(mutant->id)),
             .mutant = mutant->id});
    const auto worth = [](const Test& test) {
        return std::tuple(!test.given && !test.fromCoach, test.points, test.kills.size());
    };
    if (const auto test = std::ranges::max_element(game.tests, {}, worth);
        test != game.tests.end() && !test->given && !test->fromCoach && test->points > 0)
        highlights.push_back(
            {.title = Tr::tr("Best test"),
             .text = Tr::tr("Test %1 earned %n point(s).", nullptr, test->points).arg(number(test->id)),
             .test = test->id});
    if (const auto moves = turningPointOf(game))
        highlights.push_back({.title = Tr::tr("Turning point"), .text = describeLead(game, *moves), .moves = moves});
    return highlights;
}

} // namespace duel
