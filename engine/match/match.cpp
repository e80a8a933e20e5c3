#include "engine/match/match.h"

#include "engine/base/tr.h"
#include "engine/referee/search/search.h"

namespace duel {
namespace {

Rejection overtaken() {
    return {Reason::NotAllowed, Tr::tr("This game was played on in another window or process meanwhile. "
                                       "It is up to date now: send the move again if it still fits.")};
}

} // namespace

Match::Match(GameId id, GameStore& store, Worker& worker) : id_(id), store_(store), judge_(worker) {
    reload();
}

GameState Match::state() const {
    const std::scoped_lock lock(access_);
    return game_.state();
}

std::optional<Rejection> Match::refusal(const Request& request) const {
    const std::scoped_lock lock(access_);
    return game_.refusal(request);
}

void Match::prepare(const std::stop_token& stop) {
    const std::scoped_lock lock(judging_);
    judge_.prepare(state(), stop);
}

Answer Match::submit(Request request, const std::stop_token& stop) {
    if (request.kind == MoveKind::TimeUp)
        return Rejection{Reason::BadRequest, Tr::tr("Only the clock can say that time is up.")};
    if (request.kind == MoveKind::Hint)
        return Rejection{Reason::BadRequest, Tr::tr("Only the coach can give a hint.")};
    return play(std::move(request), Author::Person, stop);
}

Answer Match::submitFromComputer(Request request, const std::stop_token& stop) {
    // A hint is the move of the person who asked for it.
    const Author author = request.kind == MoveKind::Hint ? Author::Person : Author::Computer;
    return play(std::move(request), author, stop);
}

Answer Match::play(Request request, Author author, const std::stop_token& stop) {
    request.source = normalized(request.source);
    request.witness = normalized(request.witness);

    const GameClock::Hold hold(clock_);
    const std::scoped_lock lock(moving_, judging_);
    if (store_.moveCount(id_) != game_.state().moves.size()) {
        reload();
        return overtaken();
    }
    if (expire())
        return Rejection{Reason::NotAllowed, Tr::tr("Time ran out before this move.")};
    if (const auto refusal = game_.refusal(request, author))
        return *refusal;
    auto judged = judge_.judge(game_.state(), request, stop);
    if (const auto* rejection = std::get_if<Rejection>(&judged))
        return *rejection;
    if (const auto rejection = checkKillable(request, std::get<Findings>(judged), stop))
        return *rejection;
    Move move = game_.moveFor(std::move(request), std::get<Findings>(std::move(judged)), clock(), author);
    if (!record(move))
        return overtaken();
    return move;
}

/// Where the class uses the clock or chance, a mutant may differ in a way that no test which always passes can show.
std::optional<Rejection> Match::checkKillable(const Request& request, const Findings& findings,
                                              const std::stop_token& stop) {
    if (request.kind != MoveKind::Attack || !request.witness.isEmpty() ||
        std::ranges::any_of(findings.verdicts, kills, &Verdict::outcome))
        return std::nullopt;
    const GameState& state = game_.state();
    const JudgeContext context = judge_.context(state, stop);
    if (!context.subject.isNondeterministic() ||
        findKillingTest(context, judge_.compiled(context, Mutant{.id = state.nextMutant(), .source = request.source}),
                        {.effort = fullEffort / 2, .limits = state.setup.options.testLimits})
            .found)
        return std::nullopt;
    return Rejection{Reason::Rule,
                     Tr::tr("This class uses the clock or unseeded randomness, so a mutant counts only if a test can "
                            "kill it every time. The referee found none. Send the mutant with a witness, which is a "
                            "test that kills it, or make another change."),
                     {},
                     true};
}

std::variant<Trial, Rejection> Match::tryOut(Request request, const std::stop_token& stop) {
    request.source = normalized(request.source);
    request.witness = normalized(request.witness);
    const std::scoped_lock lock(judging_);
    return judge_.tryOut(state(), request, stop);
}

std::optional<Move> Match::checkClock() {
    const std::scoped_lock lock(moving_);
    std::optional<Move> timeUp = expire();
    if (!timeUp && !game_.state().isOver())
        store_.saveClock(id_, clock());
    return timeUp;
}

void Match::reload() {
    StoredGame stored = store_.load(id_);
    clock_.advanceTo(stored.clock);
    const std::scoped_lock lock(access_);
    game_ = std::move(stored.game);
}

/// False if another process has moved first; then its moves are loaded instead.
bool Match::record(const Move& move) {
    if (!store_.append(id_, game_.state().moves.size(), move)) {
        reload();
        return false;
    }
    const std::scoped_lock lock(access_);
    game_.apply(move);
    return true;
}

std::optional<Move> Match::expire() {
    while (game_.state().deadline && clock() >= *game_.state().deadline) {
        Move move = game_.moveFor({MoveKind::TimeUp}, {}, clock());
        if (record(move))
            return move;
    }
    return std::nullopt;
}

} // namespace duel
