#include "engine/game/view.h"
#include "engine/game/wording.h"
#include "engine/store/game_store.h"
#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <rapidcheck.h>

namespace duel::test {
namespace {

int anyBelow(int limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

Verdict anyVerdict(MutantId mutant, TestId test) {
    const auto outcome = anyBelow(4) == 0 ? static_cast<Outcome>(anyBelow(9)) : Outcome::Survived;
    return {mutant, test, outcome, anyBelow(2) == 0};
}

void playAnyMove(Table& table) {
    const GameState& state = table.state();
    const auto kind = anyBelow(8) == 0 ? MoveKind::Hint : static_cast<MoveKind>(anyBelow(anyBelow(12) == 0 ? 8 : 6));
    const int id = 1 + anyBelow(number(state.nextMutant()));
    const PlayerId player = isRoomGame(state.options.mode)
                                ? PlayerId{1 + anyBelow(static_cast<int>(state.players.size()))}
                            : state.isComputersTurn() ? *state.computer()
                                                      : state.playerFor(kind);
    // Every text is unique, and in angle brackets.
    const Request request{kind, QString("<%1 %2>").arg(nameOf(kind)).arg(state.moves.size()),
                          QString("<witness %1>").arg(state.moves.size()), MutantId{id},
                          kind == MoveKind::TimeUp ? PlayerId{} : player};
    if (kind == MoveKind::TimeUp ? state.isOver() || isPuzzle(state.options.mode)
                                 : table.game.refusal(request).has_value())
        return;

    table.clock += Millis(anyBelow(60'000));
    Findings findings{{id}};
    if (kind == MoveKind::Attack) {
        for (const Test& test : state.tests)
            if (findings.verdicts.empty() || !kills(findings.verdicts.back().outcome))
                findings.verdicts.push_back(anyVerdict(state.nextMutant(), test.id));
    } else if (kind == MoveKind::Defend) {
        for (const Mutant& mutant : state.mutants)
            if (mutant.isLive())
                findings.verdicts.push_back(anyVerdict(mutant.id, state.nextTest()));
    }
    table.game.apply(table.game.moveFor(request, findings, table.clock));
}

Table anyStart(bool onExercise) {
    const auto mode = static_cast<Mode>(anyBelow(onExercise ? static_cast<int>(namesOf<Mode>().size()) : 4));
    const Assignment exercise{.exercise = "pack/name",
                              .explanation = "<explanation>",
                              .mutants = {{"<given mutant>", {1}}},
                              .tests = {{"<given test>", {1}}},
                              .translations = {{"de", {.explanation = "<translated>"}}},
                              .equivalent = anyBelow(2) == 0};
    return Table({.mode = mode,
                  .visibility = static_cast<Visibility>(anyBelow(2)),
                  .rounds = 1 + anyBelow(8),
                  .timeLimit = anyBelow(2) == 0 ? std::optional(Millis(600'000)) : std::nullopt,
                  .witnessRequired = anyBelow(2) == 0,
                  .hotSeatHints = true},
                 {QStringList{"Ada", "Bo"}.first(anyBelow(3)), QStringList{"Computer", "Ada"}.first(anyBelow(3))},
                 onExercise ? exercise : Assignment());
}

Table anyGame(bool onExercise = false) {
    Table table = anyStart(onExercise);
    for (int tries = *rc::gen::inRange(0, 80); tries > 0; --tries)
        playAnyMove(table);
    return table;
}

/// Nobody, and each player.
std::vector<std::optional<PlayerId>> viewersOf(const GameState& state) {
    std::vector<std::optional<PlayerId>> viewers(1);
    for (const auto& player : state.players)
        viewers.emplace_back(player.id);
    return viewers;
}

template <typename Value>
QByteArray bytesOf(const Value& value) {
    return QJsonDocument(QJsonArray{toJson(value)}).toJson(QJsonDocument::Compact);
}

template <typename Value>
Value throughJson(const Value& value) {
    return fromJson<Value>(QJsonDocument::fromJson(bytesOf(value)).array().first());
}

/// The rules of docs/rules.md, held against all that is sent.
void assertViewIsExact(const GameState& state, std::optional<PlayerId> viewer) {
    const QString sent = bytesOf(viewOf(state, viewer));
    const auto shares = [&](Side side, PlayerId author) {
        return viewer && (state.options.mode == Mode::Melee ? *viewer == author : state.player(*viewer).side == side);
    };
    const bool open =
        state.isOver() || state.options.visibility == Visibility::Open || state.options.mode == Mode::EquivalencePuzzle;
    const auto shownIf = [&](const QString& text, bool visible) {
        RC_ASSERT(text.isEmpty() || sent.contains(text) == visible);
    };
    for (const Mutant& mutant : state.mutants) {
        const bool attacks = shares(Side::Attacker, mutant.player);
        shownIf(mutant.source, open || attacks || !mutant.isLive());
        shownIf(mutant.proof, !mutant.isLive());
        shownIf(mutant.witness, state.isOver() || attacks);
    }
    for (const Test& test : state.tests)
        shownIf(test.source, open || shares(Side::Defender, test.player));
    for (const Move& move : state.moves)
        if (move.request.kind == MoveKind::Hint)
            shownIf(move.request.source, state.isOver() || shares(move.side, move.request.player));
    shownIf(state.assignment.explanation, state.isOver());
    shownIf("<translated>", false);

    // An equivalence puzzle's answer leaves no trace.
    GameState other = state;
    other.assignment.equivalent = !state.assignment.equivalent;
    RC_ASSERT(sent == bytesOf(viewOf(other, viewer)));
}

} // namespace

class GamePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void theScoreIsTheLedgersSum() {
        QVERIFY(rc::check([] {
            const GameState state = anyGame().state();
            Score ledger;
            for (const Move& move : state.moves)
                for (const LedgerLine& line : move.ledger)
                    ledger.of(line.side.value()) += line.points;
            RC_ASSERT(ledger == state.score);
        }));
    }

    void theScoreIsThePiecesPointsAndTheSettledClaims() {
        QVERIFY(rc::check([] {
            const GameState state = anyGame().state();
            Score pieces;
            for (const Mutant& mutant : state.mutants) {
                RC_ASSERT(mutant.points >= 0);
                RC_ASSERT(mutant.state != MutantState::Equivalent || mutant.points == 0);
                pieces.attacker += mutant.points + int(mutant.state == MutantState::Proved);
                pieces.defender += int(mutant.state == MutantState::Equivalent);
            }
            for (const Test& test : state.tests)
                pieces.defender += test.points;
            RC_ASSERT(pieces == state.score);
            RC_ASSERT(!state.isOver() || state.openClaims().empty());
        }));
    }

    void aReloadedGameEqualsTheLiveOne() {
        const QTemporaryDir folder;
        GameStore store(folder.path());
        QVERIFY(rc::check([&] {
            const Table table = anyGame();
            const GameId id = store.create(table.state().setup());
            for (std::size_t index = 0; index < table.state().moves.size(); ++index)
                RC_ASSERT(store.append(id, index, table.state().moves[index]));
            const StoredGame stored = store.load(id);
            RC_ASSERT(stored.game == table.game);
            RC_ASSERT(stored.clock == table.clock);
        }));
    }

    void aSidesScoreIsTheSumOverItsPlayers() {
        QVERIFY(rc::check([] {
            const GameState state = anyGame(true).state();
            Score sum;
            for (const auto& player : state.players)
                sum.of(player.side) += state.pointsOf(player.id);
            RC_ASSERT(sum.attacker + sum.defender == state.score.attacker + state.score.defender);
            RC_ASSERT(sum == state.score || state.options.mode == Mode::Melee); // There a player scores for both sides.
        }));
    }

    void aViewHasWhatItsPlayerMaySeeAndNothingElse() {
        QVERIFY(rc::check([] {
            const GameState state = anyGame(true).state();
            for (const std::optional<PlayerId> viewer : viewersOf(state))
                assertViewIsExact(state, viewer);
        }));
    }

    void viewsRequestsAndAnswersComeBackFromJson() {
        QVERIFY(rc::check([] {
            const Table table = anyGame(true);
            for (const std::optional<PlayerId> viewer : viewersOf(table.state()))
                RC_ASSERT(throughJson(viewOf(table.state(), viewer)) == viewOf(table.state(), viewer));
            for (const Move& move : table.state().moves) {
                RC_ASSERT(throughJson(move.request) == move.request);
                RC_ASSERT(throughJson(Answer(move)) == Answer(move));
                if (const std::optional<Rejection> refusal = table.game.refusal(move.request))
                    RC_ASSERT(throughJson(Answer(*refusal)) == Answer(*refusal));
            }
        }));
    }

    void changesKeepAViewUpToDateAndHoldOnlyWhatTheirMovesTouch() {
        QVERIFY(rc::check([] {
            Table table = anyStart(true);
            GameView view = viewOf(table.state(), *rc::gen::elementOf(viewersOf(table.state())));
            for (int batches = *rc::gen::inRange(0, 30); batches > 0; --batches) {
                for (int tries = anyBelow(5); tries > 0; --tries)
                    playAnyMove(table);
                const ViewChange change = throughJson(changeOf(table.state(), view.viewer, view.moves.size()));
                std::size_t touched = 0;
                for (const Move& move : change.moves)
                    touched += 1 + 2 * move.findings.verdicts.size() + move.ledger.size();
                RC_ASSERT(change.standing.isOver() || (change.firstMove == view.moves.size() &&
                                                       change.mutants.size() + change.tests.size() <= touched));
                view.apply(change);
                RC_ASSERT(view == viewOf(table.state(), view.viewer));
            }
        }));
    }
};

DUEL_TEST(GamePropertiesTest)

} // namespace duel::test

#include "game_properties_test.moc"
