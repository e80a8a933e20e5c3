#include "engine/match/match.h"

#include "engine/base/language.h"
#include "engine/base/log.h"
#include "engine/base/tr.h"
#include "engine/game/rule_sets/rule_set.h"
#include "engine/match/killable.h"

namespace duel {
namespace {

Rejection overtaken() {
    return {Reason::NotAllowed, Tr::tr("This game was played on in another window or process meanwhile. "
                                       "It is up to date now: send the move again if it still fits.")};
}

} // namespace

Request withNormalizedTexts(Request request) {
    request.source = normalized(request.source);
    request.witness = request.witness.trimmed().isEmpty() ? QString() : normalized(request.witness);
    return request;
}

Match::Match(GameId id, GameStore& store, Worker& worker) : id_(id), store_(&store), judge_(worker) {
    reload();
}

GameState Match::state() const {
    const std::scoped_lock lock(access_);
    return game_.state();
}

GameView Match::view(std::optional<PlayerId> viewer) const {
    const std::scoped_lock lock(access_);
    return viewOf(game_.state(), viewer);
}

ViewChange Match::change(std::optional<PlayerId> viewer, std::size_t knownMoves) const {
    const std::scoped_lock lock(access_);
    return changeOf(game_.state(), viewer, knownMoves);
}

std::optional<Rejection> Match::refusal(const Request& request) const {
    const std::scoped_lock lock(access_);
    return game_.refusal(request);
}

std::pair<GameRecord, std::size_t> Match::position() const {
    const std::scoped_lock lock(access_);
    const GameState& state = game_.state();
    return {{state, state.subject, state.options, state.players, {}, state.mutants, state.tests}, state.moves.size()};
}

void Match::moveTo(Worker& worker, const std::shared_ptr<const CompiledSubject>& subject) {
    const std::scoped_lock lock(judging_);
    judge_.moveTo(worker, subject);
}

void Match::setPlayers(const std::vector<Player>& players) {
    const std::scoped_lock lock(committing_);
    if (store_ && !std::ranges::equal(players, game_.state().players, {}, &Player::name, &Player::name))
        store_->savePlayers(id_, players);
    const std::scoped_lock changing(access_);
    game_.setPlayers(players);
}

void Match::runOutOfTime() {
    const std::scoped_lock lock(committing_);
    if (!game_.state().isOver())
        record(game_.moveFor({MoveKind::TimeUp}, {}, clock_.reading()));
}

void Match::prepare(const std::stop_token& stop) {
    const std::scoped_lock lock(judging_);
    judge_.prepare(position().first, stop);
}

Answer Match::submit(Request request, const std::stop_token& stop, const BeforeMove& beforeMove) {
    const LanguageScope language(request.language);
    request = withNormalizedTexts(std::move(request));
    if (const auto answer = receive(request))
        return *answer;
    for (Findings findings;;) {
        // A move without Java waits for no other move's judging.
        std::unique_lock judging(judging_, std::defer_lock);
        if (bringsJava(request.kind))
            judging.lock();
        const auto [judgedIn, moves] = position();
        auto judged = judge_.judge(judgedIn, request, findings.verdicts, stop);
        if (auto* found = std::get_if<Findings>(&judged))
            if (auto rejection = checkKillable(judge_, judgedIn, request, *found, stop))
                judged = std::move(*rejection);
        judging = {};
        if (const auto* rejection = std::get_if<Rejection>(&judged)) {
            qCDebug(logGame) << "Game" << number(id_) << "rejects" << nameOf(request.kind) << "as"
                             << nameOf(rejection->reason);
            return *rejection;
        }
        findings = std::get<Findings>(std::move(judged));

        const std::scoped_lock lock(committing_);
        if (const auto made = game_.state().moveMadeBy(request))
            return game_.state().moves[*made];
        if (const auto refusal = game_.refusal(request))
            return *refusal;
        if (game_.state().moves.size() != moves)
            continue;
        const Move move = game_.moveFor(std::move(request), std::move(findings), clock_.reading());
        if (beforeMove) {
            Game after = game_;
            after.apply(move);
            beforeMove(after.state());
        }
        if (!record(move))
            return overtaken();
        makeDueMoves();
        return move;
    }
}

std::optional<Answer> Match::receive(const Request& request) {
    const std::scoped_lock lock(committing_);
    if (const auto made = game_.state().moveMadeBy(request))
        return game_.state().moves[*made];
    if (store_ && store_->moveCount(id_) != game_.state().moves.size()) {
        reload();
        return overtaken();
    }
    if (expire())
        return Rejection{Reason::NotAllowed, Tr::tr("Time ran out before this move.")};
    return game_.refusal(request);
}

TrialAnswer Match::tryOut(const Request& request, const std::stop_token& stop) {
    const LanguageScope language(request.language);
    const std::scoped_lock lock(judging_);
    return judge_.tryOut(position().first, withNormalizedTexts(request), stop);
}

void Match::checkClock() {
    const std::scoped_lock lock(committing_);
    if (store_ && !expire() && !game_.state().isOver())
        store_->saveClock(id_, clock_.reading());
}

void Match::reload() {
    StoredGame stored = store_->load(id_);
    clock_.advanceTo(stored.clock);
    const std::scoped_lock lock(access_);
    game_ = std::move(stored.game);
}

/// False if another process has moved first; then its moves are loaded instead.
bool Match::record(const Move& move) {
    if (store_ && !store_->append(id_, game_.state().moves.size(), move)) {
        reload();
        return false;
    }
    qCDebug(logGame) << "Game" << number(id_) << "takes" << nameOf(move.request.kind) << "from player"
                     << number(move.request.player);
    const std::scoped_lock lock(access_);
    game_.apply(move);
    return true;
}

void Match::makeDueMoves() try {
    while (const auto due = ruleSetOf(game_.state().options.mode).dueMove(game_.state()))
        record(game_.moveFor(*due, {}, clock_.reading()));
} catch (const EngineError& error) {
    // The player's move is stored, and these are due again after the next.
    qCInfo(logGame) << error.message();
}

/// Makes the clock's move if the deadline has passed, and says whether it did.
bool Match::expire() {
    while (game_.state().deadline && clock_.reading() >= *game_.state().deadline)
        if (record(game_.moveFor({MoveKind::TimeUp}, {}, clock_.reading())))
            return true;
    return false;
}

} // namespace duel
