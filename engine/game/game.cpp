#include "engine/game/game.h"

#include "engine/base/tr.h"
#include "engine/game/scoring.h"

namespace duel {
namespace {

bool namesMutant(MoveKind kind) {
    return kind == MoveKind::Claim || kind == MoveKind::Accept || kind == MoveKind::Prove || kind == MoveKind::Hint;
}

/// Why a kind of move is out of turn, or nothing.
QString outOfTurn(Phase phase, MoveKind kind) {
    if (phase == Phase::Over)
        return Tr::tr("The game is over.");
    if (phase == Phase::Free || kind == MoveKind::Pass || kind == MoveKind::End || kind == MoveKind::TimeUp ||
        kind == MoveKind::Hint)
        return {};
    if (phase == Phase::Attack)
        return kind == MoveKind::Attack ? QString() : Tr::tr("It is the attacker's turn: submit a mutant, or pass.");
    if (phase == Phase::Defend)
        return kind == MoveKind::Defend || kind == MoveKind::Claim
                   ? QString()
                   : Tr::tr("It is the defender's turn: claim a mutant, submit a test, or pass.");
    return kind == MoveKind::Accept || kind == MoveKind::Prove
               ? QString()
               : Tr::tr("The attacker must first answer each open claim: accept it, or prove the mutant different.");
}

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

Side mover(const GameState& state, MoveKind kind) {
    if (const auto computer = computerSide(state.setup.options.mode); computer && kind == MoveKind::End)
        return opposite(*computer);
    const bool defends = kind == MoveKind::Defend || kind == MoveKind::Claim || kind == MoveKind::Hint;
    return state.turn().value_or(defends ? Side::Defender : Side::Attacker);
}

/// Why the coach has no hint on a mutant, or nothing.
QString noHint(const GameState& state, MutantId id) {
    if (!state.setup.options.allowsHints())
        return Tr::tr("This game is played without hints.");
    const Side side = mover(state, MoveKind::Hint);
    if (!state.has(id) || side == Side::Attacker) {
        if (QString why = wrongMutant(state, MoveKind::Prove, id); !why.isEmpty())
            return why;
    }
    if (!state.mutant(id).isLive())
        return Tr::tr("Mutant %1 is no longer alive.").arg(number(id));
    return state.hintsLeft(id, side) > 0 ? QString() : Tr::tr("There are no more hints on mutant %1.").arg(number(id));
}

} // namespace

Game::Game(Setup setup) {
    state_.phase = setup.options.mode == Mode::Practice ? Phase::Free : Phase::Attack;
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
    state_.setup = std::move(setup);
}

std::optional<Rejection> Game::refusal(const Request& request, Author author) const {
    if (namesMutant(request.kind) && !request.mutant)
        return Rejection{Reason::BadRequest, Tr::tr("This move needs the number of a mutant.")};
    if (author == Author::Person && state_.isComputersTurn() && request.kind != MoveKind::End)
        return Rejection{Reason::NotAllowed, Tr::tr("It is the computer's turn.")};
    QString why = outOfTurn(state_.phase, request.kind);
    if (why.isEmpty() && namesMutant(request.kind))
        why = request.kind == MoveKind::Hint ? noHint(state_, *request.mutant)
                                             : wrongMutant(state_, request.kind, *request.mutant);
    if (why.isEmpty())
        return std::nullopt;
    return Rejection{Reason::NotAllowed, why};
}

Move Game::moveFor(Request request, Findings findings, Millis clock, Author author) const {
    // Only what this kind of move uses is kept.
    const MoveKind kind = request.kind;
    if (!namesMutant(kind))
        request.mutant = kind == MoveKind::Attack ? std::optional(state_.nextMutant()) : std::nullopt;
    if (kind != MoveKind::Attack && kind != MoveKind::Defend && kind != MoveKind::Prove && kind != MoveKind::Hint)
        request.source.clear();
    if (kind != MoveKind::Attack || (!state_.setup.options.witnessRequired && author == Author::Person))
        request.witness.clear();

    const Side side = mover(state_, kind);
    Move move{std::move(request), side, author == Author::Computer ? computerName() : state_.player(side), clock,
              std::move(findings)};
    move.ledger = ledgerFor(state_, move);
    return move;
}

void Game::apply(const Move& move) {
    place(move);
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
        book(line);
    if (move.request.kind != MoveKind::Hint)
        advance(move);
    state_.moves.push_back(move);
}

void Game::place(const Move& move) {
    const Request& request = move.request;
    if (request.kind == MoveKind::Attack) {
        state_.mutants.push_back({.id = state_.nextMutant(),
                                  .player = move.player,
                                  .source = request.source,
                                  .witness = request.witness,
                                  .lines = move.findings.lines});
    } else if (request.kind == MoveKind::Defend) {
        state_.tests.push_back({state_.nextTest(), move.player, request.source, move.findings.lines});
    } else if (request.kind == MoveKind::Claim) {
        mutant(request.mutant.value()).state = MutantState::Claimed;
    } else if (request.kind == MoveKind::Prove) {
        mutant(request.mutant.value()).state = MutantState::Proved;
        mutant(request.mutant.value()).proof = request.source;
    }
}

void Game::book(const LedgerLine& line) {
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

void Game::advance(const Move& move) {
    const MoveKind kind = move.request.kind;
    const Phase phase = state_.phase;
    const bool claimsOpen = !state_.openClaims().empty();
    if (kind == MoveKind::End) {
        finish(phase == Phase::Free ? Ending::Ended : Ending::Resigned);
        if (phase != Phase::Free)
            state_.winner = opposite(move.side);
    } else if (phase == Phase::LastAnswer) {
        if (!claimsOpen)
            finish(ranOut_);
    } else if (kind == MoveKind::TimeUp) {
        runOut(Ending::TimeUp, move.clock);
    } else if (phase == Phase::Answer && !claimsOpen) {
        state_.phase = Phase::Attack;
    } else if (phase == Phase::Attack) {
        state_.phase = Phase::Defend;
    } else if (phase == Phase::Defend && kind != MoveKind::Claim) {
        if (state_.round == state_.setup.options.rounds) {
            runOut(Ending::RoundsPlayed, move.clock);
        } else {
            ++state_.round;
            state_.phase = claimsOpen ? Phase::Answer : Phase::Attack;
        }
    }
}

void Game::runOut(Ending ending, Millis clock) {
    const auto claims = std::ssize(state_.openClaims());
    if (claims == 0) {
        finish(ending);
        return;
    }
    ranOut_ = ending;
    state_.phase = Phase::LastAnswer;
    if (state_.deadline)
        state_.deadline = clock + claims * lastAnswerTime;
}

void Game::finish(Ending ending) {
    state_.phase = Phase::Over;
    state_.ending = ending;
    state_.deadline.reset();
    if (state_.score.attacker != state_.score.defender)
        state_.winner = state_.score.attacker > state_.score.defender ? Side::Attacker : Side::Defender;
}

} // namespace duel
