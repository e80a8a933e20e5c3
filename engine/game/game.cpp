#include "engine/game/game.h"

#include "engine/base/invariant.h"
#include "engine/base/tr.h"
#include "engine/game/rule_sets/rule_set.h"

namespace duel {
namespace {

/// Why a mutant cannot be claimed or answered for, or nothing.
QString wrongMutant(const GameState& state, MoveKind kind, MutantId id) {
    if (!state.has(id))
        return Tr::tr("This game has no mutant %1.").arg(number(id));
    const MutantState now = state.mutant(id).state;
    if (kind != MoveKind::Claim)
        return now == MutantState::Claimed ? QString() : Tr::tr("No claim is open on mutant %1.").arg(number(id));
    if (state.mutant(id).given)
        return Tr::tr("Mutant %1 came with the exercise, so it cannot be claimed.").arg(number(id));
    if (now == MutantState::Claimed)
        return Tr::tr("Mutant %1 is already claimed.").arg(number(id));
    return now == MutantState::Alive ? QString()
                                     : Tr::tr("Mutant %1 is no longer alive, so it cannot be claimed.").arg(number(id));
}

/// Why the coach has no hint on a mutant, or nothing.
QString noHint(const GameState& state, Side side, MutantId id) {
    if (!state.options.allowsHints())
        return Tr::tr("This game is played without hints.");
    if (!state.has(id) || side == Side::Attacker) {
        if (QString why = wrongMutant(state, MoveKind::Prove, id); !why.isEmpty())
            return why;
    }
    if (!state.mutant(id).isLive())
        return Tr::tr("Mutant %1 is no longer alive.").arg(number(id));
    return state.hintsLeft(id, side) > 0 ? QString() : Tr::tr("There are no more hints on mutant %1.").arg(number(id));
}

bool hasStatementsOfHint(const QString& test, const Move& move) {
    if (move.request.kind != MoveKind::Hint)
        return false;
    const auto bare = [](const QString& code) { return code.simplified().remove(' '); };
    QStringList statements = move.request.source.section("@Test", 1).split('\n');
    statements.removeIf([](const QString& line) { return !line.endsWith(';'); });
    const QString written = bare(test);
    return !statements.isEmpty() &&
           std::ranges::all_of(statements, [&](const QString& line) { return written.contains(bare(line)); });
}

} // namespace

Game::Game(Setup setup) {
    invariant(playersFitMode(setup), "The players fit the mode.");
    state_.deadline = setup.options.timeLimit;
    for (const GivenTest& given : setup.assignment.tests)
        state_.tests.push_back({.id = state_.nextTest(), .source = given.source, .lines = given.lines, .given = true});
    for (const GivenMutant& given : setup.assignment.mutants) {
        if (given.killer)
            test(*given.killer).kills.push_back(state_.nextMutant());
        state_.mutants.push_back({.id = state_.nextMutant(),
                                  .source = given.source,
                                  .lines = given.lines,
                                  .state = given.killer ? MutantState::Killed : MutantState::Alive,
                                  .killer = given.killer,
                                  .given = true});
    }
    state_.subject = std::move(setup.subject);
    state_.options = std::move(setup.options);
    state_.assignment = std::move(setup.assignment);
    state_.players = std::move(setup.players);
    ruleSetOf(state_.options.mode).start(state_);
}

std::optional<Rejection> Game::refusal(const Request& request) const {
    if (request.kind == MoveKind::TimeUp)
        return Rejection{Reason::BadRequest, Tr::tr("Only the clock can say that time is up.")};
    if (!state_.has(request.player))
        return Rejection{Reason::BadRequest, Tr::tr("This game has no player %1.").arg(number(request.player))};
    if (namesMutant(request.kind) && !request.mutant)
        return Rejection{Reason::BadRequest, Tr::tr("This move needs the number of a mutant.")};
    if (state_.isOver())
        return Rejection{Reason::NotAllowed, Tr::tr("The game is over.")};
    if (auto refusal = ruleSetOf(state_.options.mode).refusal(state_, request); refusal || !namesMutant(request.kind))
        return refusal;
    const QString why = request.kind == MoveKind::Hint
                            ? noHint(state_, state_.player(request.player).side, *request.mutant)
                            : wrongMutant(state_, request.kind, *request.mutant);
    return why.isEmpty() ? std::nullopt : std::optional(Rejection{Reason::NotAllowed, why});
}

Move Game::moveFor(Request request, Findings findings, Millis clock) const {
    const RuleSet& rules = ruleSetOf(state_.options.mode);
    // Only what this kind of move uses is kept.
    const MoveKind kind = request.kind;
    request.language.clear();
    if (!namesMutant(kind))
        request.mutant = kind == MoveKind::Attack ? std::optional(state_.nextMutant()) : std::nullopt;
    if (!bringsJava(kind) && kind != MoveKind::Hint)
        request.source.clear();
    const bool byComputer = state_.has(request.player) && state_.player(request.player).kind == PlayerKind::Computer;
    if (kind != MoveKind::Attack || !(state_.options.witnessRequired || rules.needsKillableMutants() || byComputer))
        request.witness.clear();
    if (kind != MoveKind::Attack || !byComputer)
        request.model.clear();

    const Side side = kind == MoveKind::TimeUp          ? state_.turn().value_or(Side::Attacker)
                      : isRoomGame(state_.options.mode) ? sideThatMakes(kind)
                                                        : state_.player(request.player).side;
    // A room's game may have thousands of pairs that never met. They earn nothing, and are not kept.
    if (isRoomGame(state_.options.mode))
        std::erase_if(findings.verdicts,
                      [](const Verdict& each) { return each.outcome == Outcome::Survived && !each.executed; });
    Move move{std::move(request), side, clock, std::move(findings)};
    move.ledger = rules.ledgerFor(state_, move);
    return move;
}

void Game::apply(const Move& move) {
    invariant(!state_.isOver(), "A finished game takes no move.");
    addPiece(move);
    for (const Verdict& verdict : move.findings.verdicts) {
        if (retiresTest(verdict.outcome))
            test(verdict.test).retired = verdict.outcome;
        if (!kills(verdict.outcome))
            continue;
        mutant(verdict.mutant).state = MutantState::Killed;
        mutant(verdict.mutant).killer = verdict.test;
        test(verdict.test).kills.push_back(verdict.mutant);
    }
    for (const LedgerLine& line : move.ledger)
        addPoints(line);
    if (move.request.kind != MoveKind::Hint)
        ruleSetOf(state_.options.mode).advance(state_, move);
    state_.moves.push_back(move);
}

void Game::setPlayers(std::vector<Player> players) {
    invariant(isRoomGame(state_.options.mode) && players.size() >= state_.players.size(), "No player leaves a game.");
    state_.players = std::move(players);
}

void Game::addPiece(const Move& move) {
    const Request& request = move.request;
    const Findings& findings = move.findings;
    if (request.kind == MoveKind::Attack) {
        state_.mutants.push_back(
            {.id = state_.nextMutant(),
             .player = request.player,
             .source = request.source,
             .witness = request.witness.isEmpty() ? findings.witness : request.witness,
             .lines = findings.lines,
             .state = findings.equivalence.isEmpty() ? MutantState::Alive : MutantState::Equivalent,
             .model = request.model});
    } else if (request.kind == MoveKind::Defend) {
        state_.tests.push_back({state_.nextTest(), request.player, request.source, findings.lines});
        state_.tests.back().fromCoach = std::ranges::any_of(
            state_.moves, [&](const Move& earlier) { return hasStatementsOfHint(request.source, earlier); });
    } else if (request.kind == MoveKind::Claim) {
        mutant(request.mutant.value()).state = MutantState::Claimed;
        if (state_.has(request.player))
            mutant(request.mutant.value()).claimant = request.player;
    } else if (request.kind == MoveKind::Accept) {
        mutant(request.mutant.value()).state = MutantState::Equivalent;
    } else if (request.kind == MoveKind::Prove) {
        mutant(request.mutant.value()).state = MutantState::Proved;
        mutant(request.mutant.value()).proof = request.source;
    }
}

void Game::addPoints(const LedgerLine& line) {
    if (line.side)
        state_.score.of(*line.side) += line.points;
    switch (line.award) {
    case Award::Survived:
        mutant(line.mutant).touched = true;
        [[fallthrough]];
    case Award::Arrived:
    case Award::Forfeit:
        mutant(line.mutant).points += line.points;
        break;
    case Award::Waited:
        mutant(line.mutant).points += line.points;
        mutant(line.mutant).waited += line.points;
        break;
    case Award::Kill:
    case Award::Untouched:
    case Award::KilledOnArrival:
        test(line.test.value()).points += line.points;
        break;
    case Award::ClaimWon:
        mutant(line.mutant).state = MutantState::Equivalent;
        break;
    case Award::Disproved:
        break;
    }
}

} // namespace duel
