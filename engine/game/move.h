#pragma once

#include "engine/game/setup.h"

namespace duel {

/// `TimeUp` is the clock's move, not a player's. `Hint` records what the coach said, and costs neither points nor the
/// turn.
enum class MoveKind { Attack, Defend, Claim, Accept, Prove, Pass, End, TimeUp, Hint };

enum class Author { Person, Computer };

/// What a player asks for.
struct Request {
    MoveKind kind = MoveKind::Pass;
    QString source{};                 ///< The mutant, the test, the proof or the hint.
    QString witness{};                ///< An attack's killing test: where the game requires one, and the computer's.
    std::optional<MutantId> mutant{}; ///< The mutant to claim, accept, prove or get a hint on.

    bool operator==(const Request&) const = default;
};

/// What a test did on a mutant. Those from `Skipped` on score nothing. `Skipped`: an assumption of the test did not
/// hold. `Unconfirmed`: it failed on the mutant, but not every time. `Flaky`: it has failed on the class. `Outdated`:
/// it does not compile with today's libraries.
enum class Outcome { Survived, Failed, NeverEnded, OutOfMemory, DoesNotCompile, Skipped, Unconfirmed, Flaky, Outdated };

constexpr bool kills(Outcome outcome) {
    return outcome != Outcome::Survived && outcome < Outcome::Skipped;
}

/// After such an outcome, the test meets no more mutants.
constexpr bool retiresTest(Outcome outcome) {
    return outcome == Outcome::Flaky || outcome == Outcome::Outdated;
}

struct Verdict {
    MutantId mutant{};
    TestId test{};
    Outcome outcome = Outcome::Survived;
    bool executed = false; ///< On the class, the test reaches what the mutant changes.

    bool operator==(const Verdict&) const = default;
};

/// Why points were given or taken: the rows of the table in the rules.
enum class Award { Arrived, Survived, Kill, Untouched, KilledOnArrival, Disproved, Forfeit, ClaimWon };

struct LedgerLine {
    Award award = Award::Arrived;
    std::optional<Side> side{}; ///< Nobody's, if the points go to a given mutant or test.
    int points = 0;
    MutantId mutant{};
    std::optional<TestId> test{};

    bool operator==(const LedgerLine&) const = default;
};

/// What running Java found out about a request.
struct Findings {
    Lines lines{}; ///< The lines that the new mutant changes, or that the new test reaches.
    std::vector<Verdict> verdicts{};

    bool operator==(const Findings&) const = default;
};

/// An accepted request with all that came of it. This is what is stored; a game is a fold over its moves.
struct Move {
    Request request{}; ///< An attack's `mutant` is the new mutant's number.
    Side side = Side::Attacker;
    QString player{}; ///< Empty if the side has no named players.
    Millis clock{};   ///< Playing time used so far.
    Findings findings{};
    std::vector<LedgerLine> ledger{};

    bool operator==(const Move&) const = default;
};

/// The mutants that a move killed, by a test or by a proof.
std::vector<MutantId> killedBy(const Move& move);

} // namespace duel
