#include "engine/opponent/computer.h"

#include "engine/game/view.h"
#include "engine/opponent/attacker.h"
#include "engine/opponent/coach.h"
#include "engine/opponent/defender.h"

namespace duel {

Request chooseMove(Knowledge& knowledge, const GameState& whole, Strength strength, const std::stop_token& stop) {
    if (whole.phase == Phase::Answer || whole.phase == Phase::LastAnswer) {
        const Mutant& claimed = whole.mutant(whole.openClaims().front());
        return {claimed.witness.isEmpty() ? MoveKind::Accept : MoveKind::Prove, claimed.witness, {}, claimed.id};
    }
    const GameState seen = strength == Strength::Hard ? whole : viewOf(whole, whole.turn());
    knowledge.lookAt(seen, stop);
    return whole.phase == Phase::Attack ? chooseAttack(knowledge, strength) : chooseDefence(knowledge, strength);
}

void Computer::play(const OnMove& onMove, const std::stop_token& stop) {
    const GameClock::Hold hold = match_.holdClock();
    const std::scoped_lock lock(mutex_);
    for (GameState state = match_.state(); state.isComputersTurn(); state = match_.state()) {
        const Request request = chooseMove(knowledge_, state, state.setup.options.opponent, stop);
        Answer answer = match_.submitFromComputer(request, stop);
        // On a class that depends on chance, what held in the computer's worker may not hold in the game's.
        if (const auto* rejection = std::get_if<Rejection>(&answer);
            rejection && match_.state().moves.size() == state.moves.size())
            answer = match_.submitFromComputer(
                {request.kind == MoveKind::Prove ? MoveKind::Accept : MoveKind::Pass, {}, {}, request.mutant}, stop);
        if (const auto* move = std::get_if<Move>(&answer))
            onMove(*move);
    }
}

void Computer::ponder(const std::stop_token& stop) {
    // Compiling is most of a move, and a class of the usual size has fewer generated mutants than this.
    constexpr std::size_t mostCompiled = 300;
    const std::scoped_lock lock(mutex_);
    const GameState state = match_.state();
    if (state.isOver() || !computerSide(state.setup.options.mode))
        return;
    knowledge_.lookAt(state, stop);
    const std::vector<Mutation>& mutations = knowledge_.mutations();
    const CompiledMutant* last = nullptr;
    for (std::size_t i = 0; i < mutations.size() && (mutations.size() <= mostCompiled || !last); ++i) {
        const CompiledMutant* mutant = knowledge_.compiled(mutations[i]);
        // One search warms the worker for the others.
        if (mutant && !std::exchange(last, mutant))
            knowledge_.killerOf(*mutant, fullEffort / 10);
    }
}

Answer Computer::hint(MutantId mutant, const std::stop_token& stop) {
    const GameClock::Hold hold = match_.holdClock();
    const std::scoped_lock lock(mutex_);
    Request request{.kind = MoveKind::Hint, .mutant = mutant};
    if (const auto refusal = match_.refusal(request))
        return *refusal;
    const GameState state = match_.state();
    knowledge_.lookAt(state, stop);
    const int left = state.hintsLeft(mutant, state.turn().value_or(Side::Defender));
    request.source =
        hintOn(knowledge_, state.mutant(mutant), static_cast<HintStep>(static_cast<int>(HintStep::Test) + 1 - left));
    return match_.submitFromComputer(request, stop);
}

int Computer::addMutants(int count, const OnMove& onMove, const std::stop_token& stop) {
    const GameClock::Hold hold = match_.holdClock();
    const std::scoped_lock lock(mutex_);
    int added = 0;
    for (GameState state = match_.state(); state.phase == Phase::Free && added < count; state = match_.state()) {
        knowledge_.lookAt(state, stop);
        const Request request = choosePracticeMutant(knowledge_);
        if (request.kind == MoveKind::Pass)
            break;
        const Answer answer = match_.submitFromComputer(request, stop);
        if (!std::holds_alternative<Move>(answer))
            break;
        onMove(std::get<Move>(answer));
        ++added;
    }
    return added;
}

} // namespace duel
