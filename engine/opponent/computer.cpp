#include "engine/opponent/computer.h"

#include "engine/game/daily.h"
#include "engine/game/view.h"
#include "engine/opponent/attacker.h"
#include "engine/opponent/coach.h"
#include "engine/opponent/defender.h"

namespace duel {
namespace {

bool isSameForEverybody(const GameState& game) {
    return !game.assignment.exercise.isEmpty() || dayOfChallenge(game.options).isValid();
}

} // namespace

Request chooseMove(Knowledge& knowledge, const GameState& whole, Strength strength, const std::stop_token& stop) {
    const PlayerId player = whole.playerOn(whole.turn().value()).id;
    if (whole.phase == Phase::Answer || whole.phase == Phase::LastAnswer) {
        const Mutant& claimed = whole.mutant(whole.openClaims().front());
        return {
            claimed.witness.isEmpty() ? MoveKind::Accept : MoveKind::Prove, claimed.witness, {}, claimed.id, player};
    }
    const GameView view = viewOf(whole, player);
    knowledge.lookAt(strength == Strength::Hard ? static_cast<const GameRecord&>(whole) : view, stop);
    Request request =
        whole.phase == Phase::Attack ? chooseAttack(knowledge, strength) : chooseDefence(knowledge, strength);
    request.player = player;
    return request;
}

Computer::Computer(Match& match, Worker& ownWorker, const LanguageModel& model)
    : match_(match), knowledge_(ownWorker, isSameForEverybody(match.state()) ? LanguageModel() : model) {}

void Computer::play(const std::function<void(const Move&)>& onMove, const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    for (GameState state = match_.state(); state.isComputersTurn(); state = match_.state()) {
        const Request request = chooseMove(knowledge_, state, state.options.opponent, stop);
        Answer answer = match_.submit(request, stop);
        // On a class that depends on chance, what held in the computer's worker may not hold in the game's.
        if (std::holds_alternative<Rejection>(answer) && match_.state().moves.size() == state.moves.size()) {
            const MoveKind instead = request.kind == MoveKind::Prove ? MoveKind::Accept : MoveKind::Pass;
            answer = match_.submit({.kind = instead, .mutant = request.mutant, .player = request.player}, stop);
        }
        if (const auto* move = std::get_if<Move>(&answer))
            onMove(*move);
    }
}

void Computer::ponder(const std::stop_token& stop) {
    // Compiling is most of a move, and a class of the usual size has fewer generated mutants than this.
    constexpr std::size_t mostCompiled = 300;
    const std::scoped_lock lock(mutex_);
    const GameState state = match_.state();
    if (state.isOver() || !computerSide(state.options.mode))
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

Request Computer::chooseFor(PlayerId player, const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    const GameView view = match_.view(player);
    const auto may = [&](MoveKind kind, std::optional<MutantId> mutant = {}) {
        return !match_.refusal({.kind = kind, .mutant = mutant, .player = player});
    };
    knowledge_.lookAt(view, stop);
    for (const MutantId claim : view.openClaims()) {
        if (!may(MoveKind::Accept, claim))
            continue;
        QString proof = view.mutant(claim).witness;
        if (proof.isEmpty()) // It may be the mutant of a teammate who is away.
            if (const auto& found = knowledge_.killerOf(knowledge_.compiled(view.mutant(claim)), fullEffort).found)
                proof = found->test.source;
        return {proof.isEmpty() ? MoveKind::Accept : MoveKind::Prove, proof, {}, claim, player};
    }
    // Hard would need to see what is hidden.
    const Strength strength = std::min(view.options.opponent, Strength::Normal);
    const bool hasMoreTests = std::ranges::count(view.tests, player, &Test::player) >
                              std::ranges::count(view.mutants, player, &Mutant::player);
    Request request;
    if (may(MoveKind::Attack) && (hasMoreTests || !may(MoveKind::Defend)))
        request = chooseAttack(knowledge_, strength);
    if (request.kind == MoveKind::Pass && may(MoveKind::Defend))
        request = chooseDefence(knowledge_, strength, [&](MutantId mutant) { return may(MoveKind::Claim, mutant); });
    request.player = player;
    return request;
}

Answer Computer::hint(Request request, const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    const GameState state = match_.state();
    if (const auto made = state.moveMadeBy(request))
        return state.moves[*made];
    if (const auto refusal = match_.refusal(request))
        return *refusal;
    knowledge_.lookAt(state, stop);
    const MutantId mutant = request.mutant.value();
    const int left = state.hintsLeft(mutant, state.player(request.player).side);
    request.source =
        hintOn(knowledge_, state.mutant(mutant), static_cast<HintStep>(static_cast<int>(HintStep::Test) + 1 - left));
    return match_.submit(request, stop);
}

int Computer::addMutants(int count, const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    int added = 0;
    for (GameState state = match_.state(); state.phase == Phase::Free && added < count; state = match_.state()) {
        knowledge_.lookAt(state, stop);
        Request request = choosePracticeMutant(knowledge_);
        request.player = state.computer().value();
        if (request.kind == MoveKind::Pass || !std::holds_alternative<Move>(match_.submit(request, stop)))
            break;
        ++added;
    }
    return added;
}

} // namespace duel
