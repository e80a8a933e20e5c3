#include "engine/game/view.h"
#include "engine/game/wording.h"
#include "engine/store/game_store.h"
#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <rapidcheck.h>

namespace duel::test {
namespace {

int anyBelow(int limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

Verdict anyVerdict(MutantId mutant, TestId test) {
    const auto outcome = anyBelow(4) == 0 ? static_cast<Outcome>(anyBelow(6)) : Outcome::Survived;
    return {mutant, test, outcome, anyBelow(2) == 0};
}

void playAnyMove(Table& table) {
    const GameState& state = table.state();
    const auto kind = static_cast<MoveKind>(anyBelow(anyBelow(12) == 0 ? 8 : 6));
    const int id = 1 + anyBelow(number(state.nextMutant()));
    if (table.game.refusal({kind, {}, {}, MutantId{id}}))
        return;
    table.clock += Millis(anyBelow(60'000));
    std::vector<Verdict> verdicts;
    if (kind == MoveKind::Attack) {
        for (const Test& test : state.tests)
            if (verdicts.empty() || !kills(verdicts.back().outcome))
                verdicts.push_back(anyVerdict(state.nextMutant(), test.id));
        table.attack(verdicts);
    } else if (kind == MoveKind::Defend) {
        for (const Mutant& mutant : state.mutants)
            if (mutant.isLive())
                verdicts.push_back(anyVerdict(mutant.id, state.nextTest()));
        table.defend(verdicts);
    } else if (kind == MoveKind::Prove) {
        table.prove(id);
    } else {
        table.play({kind, {}, {}, MutantId{id}});
    }
}

Table anyGame() {
    Table table({.mode = static_cast<Mode>(anyBelow(2)),
                 .visibility = static_cast<Visibility>(anyBelow(2)),
                 .rounds = 1 + anyBelow(8),
                 .timeLimit = anyBelow(2) == 0 ? std::optional(Millis(600'000)) : std::nullopt,
                 .witnessRequired = anyBelow(2) == 0,
                 .attackers = QStringList{"Ada", "Bo"}.first(anyBelow(3))});
    for (int tries = *rc::gen::inRange(0, 80); tries > 0; --tries)
        playAnyMove(table);
    return table;
}

/// Every text that can be got from a state.
QString allTextOf(const GameState& state) {
    QString text;
    for (const Mutant& mutant : state.mutants)
        text += mutant.source + mutant.witness + mutant.proof;
    for (const Test& test : state.tests)
        text += test.source;
    for (std::size_t index = 0; index < state.moves.size(); ++index)
        text += state.moves[index].request.source + state.moves[index].request.witness + describeMove(state, index);
    return text;
}

void assertViewIsExact(const GameState& state, std::optional<Side> side) {
    const GameState view = viewOf(state, side);
    const QString seen = allTextOf(view);
    const bool open = state.isOver() || state.setup.options.visibility == Visibility::Open;
    const bool attacks = side == Side::Attacker;
    const auto shownIf = [&](const QString& text, bool visible) {
        RC_ASSERT(text.isEmpty() || seen.contains(text) == visible);
    };
    for (const Mutant& mutant : state.mutants) {
        shownIf(mutant.source, open || attacks || !mutant.isLive());
        shownIf(mutant.proof, open || attacks);
        shownIf(mutant.witness, state.isOver() || attacks);
    }
    for (const Test& test : state.tests)
        shownIf(test.source, open || side == Side::Defender);
    // A text that is shown at all is shown both with its move and with its mutant.
    const auto isWhole = [&](const QString& text, const QString& shown) {
        return shown == text || !seen.contains(text);
    };
    for (std::size_t index = 0; index < state.moves.size(); ++index)
        RC_ASSERT(isWhole(state.moves[index].request.source, view.moves[index].request.source));
    for (const Mutant& mutant : state.mutants)
        RC_ASSERT(isWhole(mutant.proof, view.mutant(mutant.id).proof));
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
            const GameId id = store.create(table.state().setup);
            for (std::size_t index = 0; index < table.state().moves.size(); ++index)
                RC_ASSERT(store.append(id, index, table.state().moves[index]));
            const StoredGame stored = store.load(id);
            RC_ASSERT(stored.game == table.game);
            RC_ASSERT(stored.clock == table.clock);
        }));
    }

    void aViewHasWhatItsSideMaySeeAndNothingElse() {
        QVERIFY(rc::check([] {
            const GameState state = anyGame().state();
            assertViewIsExact(state, Side::Attacker);
            assertViewIsExact(state, Side::Defender);
            assertViewIsExact(state, std::nullopt);
        }));
    }
};

DUEL_TEST(GamePropertiesTest)

} // namespace duel::test

#include "game_properties_test.moc"
