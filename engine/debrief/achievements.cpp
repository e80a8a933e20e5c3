#include "engine/debrief/achievements.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/mutation/word_change.h"

namespace duel {
namespace {

bool isHidden(const GameState& game) {
    return game.options.visibility == Visibility::Hidden;
}

bool tookNoHints(const GameState& game) {
    return std::ranges::none_of(game.moves, [](const Move& move) { return move.request.kind == MoveKind::Hint; });
}

/// Five rounds or more against Normal or Hard, with no hints and no looser rules than the default.
bool isSerious(const GameState& game) {
    const Options& options = game.options;
    return options.opponent != Strength::Easy && game.round >= 5 && tookNoHints(game) &&
           options.rules != RuleLevel::Relaxed && options.testLimits.assertions <= TestLimits().assertions;
}

bool isOwnKill(const GameState& game, const Mutant& mutant) {
    return mutant.killer && !game.test(*mutant.killer).given && !game.test(*mutant.killer).fromCoach &&
           game.hintsOn(mutant.id, Side::Defender).isEmpty();
}

bool anyKill(const GameState& game, const std::function<bool(const Mutant&, const Test&)>& holds) {
    return std::ranges::any_of(game.mutants, [&](const Mutant& mutant) {
        return isOwnKill(game, mutant) && holds(mutant, game.test(*mutant.killer));
    });
}

bool killsWithOneOf(const GameState& game, const QStringList& names) {
    return anyKill(game, [&](const Mutant&, const Test& test) {
        return std::ranges::any_of(wordsOf(test.source), [&](const QString& word) { return names.contains(word); });
    });
}

qsizetype countOwnKills(const GameState& game, const Move& move) {
    return std::ranges::count_if(killedBy(move), [&](MutantId id) { return isOwnKill(game, game.mutant(id)); });
}

qsizetype killsOnArrival(const GameState& game) {
    return std::ranges::count_if(game.moves, [&](const Move& move) {
        return move.request.kind == MoveKind::Attack && countOwnKills(game, move) > 0;
    });
}

bool claimsRightly(const GameState& game) {
    return std::ranges::count(game.mutants, MutantState::Proved, &Mutant::state) == 0 &&
           std::ranges::any_of(game.moves, [&](const Move& move) {
               return move.request.kind == MoveKind::Accept &&
                      game.hintsOn(move.request.mutant.value(), Side::Defender).isEmpty();
           });
}

int timesPassed(const GameState& game, const Mutant& mutant) {
    int times = 0;
    for (const Move& move : game.moves)
        for (const LedgerLine& line : move.ledger)
            times += line.award == Award::Survived && line.mutant == mutant.id ? 1 : 0;
    return times;
}

bool isKnownKillable(const Mutant& mutant) {
    return !mutant.given && (mutant.killer || mutant.state == MutantState::Proved);
}

bool anyKillable(const GameState& game, const std::function<bool(const Mutant&)>& holds) {
    return std::ranges::any_of(game.mutants,
                               [&](const Mutant& mutant) { return isKnownKillable(mutant) && holds(mutant); });
}

/// Whether it only turns `<` into `<=` or the like, or moves a number that is compared by one.
bool movesBoundary(const GameState& game, const Mutant& mutant) {
    const QString& source = game.subject.source;
    const SignificantTokens before(source);
    const WordChange change = wordChangeOf(before, {{0, static_cast<int>(source.size())}, mutant.source});
    if (change.removed.length() != 1 || change.removed.start == 0)
        return false;
    const auto isOrder = [](QStringView word) { return QStringList{"<", "<=", ">", ">="}.contains(word); };
    const QStringView old = before.words[change.removed.start];
    const QString now = change.added.trimmed();
    return isOrder(old) ? isOrder(now) && old[0] == now[0]
                        : isOrder(before.words[change.removed.start - 1]) && old[0].isDigit() &&
                              std::abs(old.toLongLong() - now.toLongLong()) == 1;
}

} // namespace

QString Achievement::name() const {
    return Tr::tr(untranslatedName);
}

QString Achievement::condition() const {
    return Tr::tr(untranslatedCondition);
}

std::span<const Achievement> achievements() {
    static const Achievement all[]{
        {"own-kill", Side::Defender, QT_TRANSLATE_NOOP("duel", "First kill"),
         QT_TRANSLATE_NOOP("duel", "Kill a mutant without a hint on it."),
         [](const GameState& game) { return anyKill(game, [](const Mutant&, const Test&) { return true; }); }},
        {"blind-boundary", Side::Defender, QT_TRANSLATE_NOOP("duel", "Boundary, unseen"),
         QT_TRANSLATE_NOOP("duel", "Kill a hidden mutant that moves a boundary."),
         [](const GameState& game) {
             return isHidden(game) &&
                    anyKill(game, [&](const Mutant& mutant, const Test&) { return movesBoundary(game, mutant); });
         }},
        {"true-claim", Side::Defender, QT_TRANSLATE_NOOP("duel", "True claim"),
         QT_TRANSLATE_NOOP("duel", "Claim an equivalent mutant, in a game without a wrong claim."),
         [](const GameState& game) { return claimsRightly(game); }},
        {"blind-claim", Side::Defender, QT_TRANSLATE_NOOP("duel", "True claim, unseen"),
         QT_TRANSLATE_NOOP("duel", "Claim a hidden equivalent mutant, in a game without a wrong claim."),
         [](const GameState& game) { return isHidden(game) && claimsRightly(game); }},
        {"two-kills", Side::Defender, QT_TRANSLATE_NOOP("duel", "Two with one test"),
         QT_TRANSLATE_NOOP("duel", "Kill two live mutants with one new test."),
         [](const GameState& game) {
             return std::ranges::any_of(game.moves, [&](const Move& move) {
                 return move.request.kind == MoveKind::Defend && countOwnKills(game, move) >= 2;
             });
         }},
        {"on-arrival", Side::Defender, QT_TRANSLATE_NOOP("duel", "Ready in advance"),
         QT_TRANSLATE_NOOP("duel", "Have one of your tests kill a later mutant on arrival."),
         [](const GameState& game) { return killsOnArrival(game) >= 1; }},
        {"regression-suite", Side::Defender, QT_TRANSLATE_NOOP("duel", "Regression suite"),
         QT_TRANSLATE_NOOP("duel", "Kill three mutants on arrival in one game."),
         [](const GameState& game) { return killsOnArrival(game) >= 3; }},
        {"exception", Side::Defender, QT_TRANSLATE_NOOP("duel", "Expected exception"),
         QT_TRANSLATE_NOOP("duel", "Kill a mutant with a test that expects an exception."),
         [](const GameState& game) {
             return killsWithOneOf(game, {"assertThrows", "assertThrowsExactly", "assertThatThrownBy", "expected"});
         }},
        {"subtle-bug", Side::Defender, QT_TRANSLATE_NOOP("duel", "Subtle bug found"),
         QT_TRANSLATE_NOOP("duel", "Kill a mutant that two tests have run without noticing."),
         [](const GameState& game) {
             return anyKill(game, [&](const Mutant& mutant, const Test&) { return timesPassed(game, mutant) >= 2; });
         }},
        {"every-test", Side::Defender, QT_TRANSLATE_NOOP("duel", "No wasted test"),
         QT_TRANSLATE_NOOP("duel", "Play five tests or more, each of which kills a mutant."),
         [](const GameState& game) {
             return tookNoHints(game) && std::ranges::count(game.tests, false, &Test::given) >= 5 &&
                    std::ranges::all_of(game.tests, [](const Test& test) { return test.given || !test.kills.empty(); });
         }},
        {"no-survivor", Side::Defender, QT_TRANSLATE_NOOP("duel", "No survivor"),
         QT_TRANSLATE_NOOP("duel", "Against Normal or Hard, kill or rightly claim all of five mutants or more."),
         [](const GameState& game) {
             return isSerious(game) && game.mutants.size() >= 5 &&
                    std::ranges::none_of(game.mutants, [](const Mutant& mutant) {
                        return mutant.isLive() || mutant.state == MutantState::Proved;
                    });
         }},
        {"defend-normal", Side::Defender, QT_TRANSLATE_NOOP("duel", "Defence against Normal"),
         QT_TRANSLATE_NOOP("duel", "Beat Normal or Hard as the defender, without hints."),
         [](const GameState& game) { return isSerious(game) && game.winner == Side::Defender; }},
        {"defend-hard", Side::Defender, QT_TRANSLATE_NOOP("duel", "Defence against Hard"),
         QT_TRANSLATE_NOOP("duel", "Beat Hard as the defender, with hidden mutants and without hints."),
         [](const GameState& game) {
             return isSerious(game) && isHidden(game) && game.options.opponent == Strength::Hard &&
                    game.winner == Side::Defender;
         }},
        {"missed-twice", Side::Attacker, QT_TRANSLATE_NOOP("duel", "Run, but not noticed"),
         QT_TRANSLATE_NOOP("duel", "Plant a killable mutant that two tests run without noticing."),
         [](const GameState& game) {
             return anyKillable(game, [&](const Mutant& mutant) { return timesPassed(game, mutant) >= 2; });
         }},
        {"missed-boundary", Side::Attacker, QT_TRANSLATE_NOOP("duel", "Untested boundary"),
         QT_TRANSLATE_NOOP("duel",
                           "Move a boundary so that a test runs it without noticing, and a later one kills it."),
         [](const GameState& game) {
             return anyKillable(game, [&](const Mutant& mutant) {
                 return movesBoundary(game, mutant) && timesPassed(game, mutant) >= 1;
             });
         }},
        {"disproof", Side::Attacker, QT_TRANSLATE_NOOP("duel", "Claim disproved"),
         QT_TRANSLATE_NOOP("duel", "Prove a claim wrong with a test, without a hint."),
         [](const GameState& game) {
             return std::ranges::any_of(game.mutants, [&](const Mutant& mutant) {
                 return mutant.state == MutantState::Proved && game.hintsOn(mutant.id, Side::Attacker).isEmpty();
             });
         }},
        {"all-arrive", Side::Attacker, QT_TRANSLATE_NOOP("duel", "Gaps in the coverage"),
         QT_TRANSLATE_NOOP("duel",
                           "Against Normal or Hard, plant five killable mutants or more, and lose none on arrival."),
         [](const GameState& game) {
             return isSerious(game) && killsOnArrival(game) == 0 &&
                    std::ranges::count_if(game.mutants, isKnownKillable) >= 5;
         }},
        {"past-hard", Side::Attacker, QT_TRANSLATE_NOOP("duel", "Past Hard"),
         QT_TRANSLATE_NOOP("duel", "Have a test of Hard run a killable mutant without noticing."),
         [](const GameState& game) {
             return game.options.opponent == Strength::Hard &&
                    anyKillable(game, [&](const Mutant& mutant) { return timesPassed(game, mutant) >= 1; });
         }},
        {"attack-normal", Side::Attacker, QT_TRANSLATE_NOOP("duel", "Attack against Normal"),
         QT_TRANSLATE_NOOP("duel", "Beat Normal or Hard as the attacker, without hints."),
         [](const GameState& game) { return isSerious(game) && game.winner == Side::Attacker; }},
        {"attack-hard", Side::Attacker, QT_TRANSLATE_NOOP("duel", "Attack against Hard"),
         QT_TRANSLATE_NOOP("duel", "Beat Hard as the attacker, without hints."), [](const GameState& game) {
             return isSerious(game) && game.options.opponent == Strength::Hard && game.winner == Side::Attacker;
         }}};
    return all;
}

std::vector<const Achievement*> achievementsIn(const GameState& game) {
    return pointersWhere(achievements(), [&](const Achievement& each) {
        return game.isOver() && computerSide(game.options.mode) == opposite(each.side) && each.isShownIn(game);
    });
}

} // namespace duel
