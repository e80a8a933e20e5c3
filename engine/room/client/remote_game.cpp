#include "engine/room/client/remote_game.h"

#include "engine/base/invariant.h"
#include "engine/base/tr.h"
#include "engine/judge/judge.h"
#include "engine/room/client/room_client.h"
#include "engine/room/limits.h"

namespace duel {
namespace {

void expectOfHost(bool holds) {
    if (!holds)
        throw EngineError(Tr::tr("The host sent a game that makes no sense."));
}

/// How many there are once the changed ones are in.
template <typename Piece>
int countAfter(const std::vector<Piece>& known, const std::vector<Piece>& changed) {
    auto count = static_cast<int>(known.size());
    for (const Piece& piece : changed) {
        expectOfHost(number(piece.id) >= 1 && number(piece.id) <= count + 1);
        count = std::max(count, number(piece.id));
    }
    return count;
}

/// Checks all that readers of a view rely on: that each number names something.
void checkChange(const GameView& view, const ViewChange& change) {
    const int mutants = countAfter(view.mutants, change.mutants);
    const int tests = countAfter(view.tests, change.tests);
    const auto players = static_cast<int>(std::max(view.players.size(), change.players.size()));
    const auto within = [](auto id, int count) { return number(id) >= 1 && number(id) <= count; };
    expectOfHost(change.firstMove <= view.moves.size() && change.firstMove + change.moves.size() >= view.moves.size());
    expectOfHost(view.viewer && within(*view.viewer, players) &&
                 (change.players.empty() || std::ssize(change.players) == players));
    for (int count = 0; const Player& player : change.players)
        expectOfHost(number(player.id) == ++count);
    for (const Mutant& mutant : change.mutants)
        expectOfHost((mutant.given || within(mutant.player, players)) &&
                     (mutant.killer ? within(*mutant.killer, tests) : mutant.state != MutantState::Killed));
    for (const Test& test : change.tests)
        expectOfHost((test.given || within(test.player, players)) &&
                     std::ranges::all_of(test.kills, [&](MutantId id) { return within(id, mutants); }));
    const auto isDefence = [](const Move& move) { return move.request.kind == MoveKind::Defend; };
    expectOfHost(std::count_if(view.moves.begin(), view.moves.begin() + qsizetype(change.firstMove), isDefence) +
                     std::ranges::count_if(change.moves, isDefence) <=
                 tests);
    for (const Move& move : change.moves) {
        const Request& request = move.request;
        expectOfHost(request.mutant ? within(*request.mutant, mutants)
                                    : !namesMutant(request.kind) && request.kind != MoveKind::Attack);
        for (const Verdict& verdict : move.findings.verdicts)
            expectOfHost(within(verdict.mutant, mutants) && within(verdict.test, tests));
        for (const LedgerLine& line : move.ledger)
            expectOfHost(within(line.mutant, mutants));
    }
}

void checkView(const GameView& view) {
    expectOfHost(isRoomGame(view.options.mode) || (isPuzzle(view.options.mode) && view.players.size() == 1));
    expectOfHost(view.options.mode != Mode::EquivalencePuzzle || !view.mutants.empty());
    expectOfHost(!isPuzzle(view.options.mode) || view.players.front().kind == PlayerKind::Person);
    const LineSpan lines = view.options.editableLines.value_or(LineSpan{1, 1});
    expectOfHost(lines.first >= 1 && lines.first <= lines.last && lines.last <= view.subject.source.count('\n') + 1);
    GameView empty;
    empty.viewer = view.viewer;
    checkChange(empty, {0, view.moves, view.mutants, view.tests, view, {}, view.players});
    for (int count = 0; const Mutant& mutant : view.mutants)
        expectOfHost(number(mutant.id) == ++count);
    for (int count = 0; const Test& test : view.tests)
        expectOfHost(number(test.id) == ++count);
}

} // namespace

RemoteGame::RemoteGame(std::weak_ptr<RoomClient> client, std::shared_ptr<SeatFile> seat, message::Board board)
    : client_(std::move(client)), seat_(std::move(seat)), board_(std::move(board)) {
    checkView(board_.view);
}

std::shared_ptr<RoomClient> RemoteGame::client() const {
    if (auto client = client_.lock())
        return client;
    throw EngineError(Tr::tr("You have left the room."));
}

void RemoteGame::apply(const ViewChange& change) {
    const std::scoped_lock lock(mutex_);
    checkChange(board_.view, change);
    board_.view.apply(change);
}

bool RemoteGame::replace(const GameView& view) {
    checkView(view);
    const std::scoped_lock lock(mutex_);
    GameView& own = board_.view;
    if (view.viewer != own.viewer || view.options != own.options || view.moves.size() < own.moves.size() ||
        view.players.size() < own.players.size() ||
        !std::equal(own.moves.begin(), own.moves.end(), view.moves.begin(),
                    [](const Move& one, const Move& other) { return one.request.kind == other.request.kind; }))
        return false;
    own = view;
    return true;
}

bool RemoteGame::finish(const GameState& whole, PlayerId player, GameId kept) {
    if (!replace(viewOf(whole, player)))
        return false;
    const std::scoped_lock lock(mutex_);
    finished_ = {whole, kept};
    return true;
}

std::size_t RemoteGame::moves() const {
    const std::scoped_lock lock(mutex_);
    return board_.view.moves.size();
}

std::optional<GameId> RemoteGame::kept() const {
    const std::scoped_lock lock(mutex_);
    return finished_ ? std::optional(finished_->second) : std::nullopt;
}

GameView RemoteGame::view(std::optional<PlayerId> /*viewer*/) const {
    const std::scoped_lock lock(mutex_);
    return board_.view;
}

ViewChange RemoteGame::changeSince(const GameView& view) const {
    const std::scoped_lock lock(mutex_);
    return changeOf(board_.view, view.moves.size());
}

GameState RemoteGame::finishedGame() const {
    const std::scoped_lock lock(mutex_);
    invariant(finished_.has_value(), "A running game is shown only through views.");
    return finished_->first;
}

Millis RemoteGame::clock() {
    const auto client = client_.lock();
    return client ? client->clock() : Millis();
}

message::Reply RemoteGame::ask(Request request, bool isTrial, const std::stop_token& stop) {
    constexpr int idLength = 20;
    if (auto rejection = checkSize(request))
        return {.rejection = std::move(rejection)};
    request.id = randomCode(idLength);
    if (const std::scoped_lock lock(mutex_); !isTrial) {
        const auto same = std::ranges::find_if(unanswered_, [&](const Request& each) {
            return std::tie(each.kind, each.source, each.mutant) ==
                   std::tie(request.kind, request.source, request.mutant);
        });
        request.id = (same == unanswered_.end() ? unanswered_.emplace_back(request) : *same).id;
    }
    const QString text = encodeMessage(message::Play{board(), request, isTrial});
    if (text.toUtf8().size() > maxClientMessageBytes)
        return {.rejection = Rejection{Reason::TooLarge,
                                       Tr::tr("A line may have at most %1 MiB.").arg(maxClientMessageBytes >> 20)}};
    const message::Reply reply = client()->ask(request.id, text, stop);
    if (const std::scoped_lock lock(mutex_); !isTrial)
        std::erase_if(unanswered_, [&](const Request& each) { return each.id == request.id; });
    if (!reply.error.isEmpty())
        throw EngineError(reply.error);
    return reply;
}

Answer RemoteGame::send(const Request& request, const std::stop_token& stop) try {
    const message::Reply reply = ask(request, false, stop);
    if (reply.rejection)
        return *reply.rejection;
    const std::scoped_lock lock(mutex_);
    if (!reply.move || *reply.move >= board_.view.moves.size())
        throw EngineError(Tr::tr("The move was made, but you do not sit at this board now."));
    return board_.view.moves[lastSent_ = *reply.move];
} catch (const Cancelled&) {
    throw EngineError(Tr::tr("The move was sent, and may still count. If you send it again, it counts once."));
}

TrialAnswer RemoteGame::tryOut(const Request& request, const std::stop_token& stop) {
    const message::Reply reply = ask(request, true, stop);
    expectOfHost(reply.trial || reply.rejection);
    return reply.trial ? TrialAnswer(*reply.trial) : *reply.rejection;
}

Drafts RemoteGame::drafts(PlayerId /*player*/) {
    return seat_->drafts(board());
}

void RemoteGame::saveDraft(PlayerId /*player*/, const QString& editor, const QString& text) {
    seat_->saveDraft(board(), editor, text);
}

} // namespace duel
