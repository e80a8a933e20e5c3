#pragma once

#include "engine/game/rejection.h"
#include "engine/game/setup.h"

namespace duel {

/// `TimeUp` is the clock's move, not a player's. `Hint` records what the coach said, and costs neither points nor the
/// turn.
enum class MoveKind { Attack, Defend, Claim, Accept, Prove, Pass, End, TimeUp, Hint };

constexpr bool namesMutant(MoveKind kind) {
    return kind == MoveKind::Claim || kind == MoveKind::Accept || kind == MoveKind::Prove || kind == MoveKind::Hint;
}

constexpr bool bringsJava(MoveKind kind) {
    return kind == MoveKind::Attack || kind == MoveKind::Defend || kind == MoveKind::Prove;
}

/// What a player asks for.
struct Request {
    MoveKind kind = MoveKind::Pass;
    QString source{};                 ///< The mutant, the test, the proof or the hint.
    QString witness{};                ///< An attack's killing test: where the game requires one, and the computer's.
    std::optional<MutantId> mutant{}; ///< The mutant to claim, accept, prove or get a hint on.
    PlayerId player{};                ///< Who asks. It is 0 for `TimeUp`, and for a claim that the rules raise.
    QString language{};               ///< That of a rejection or a hint, as "de". Empty for the program's own.
    QString model{};                  ///< The language model that proposed the computer's mutant, if one did.
    QString id{};                     ///< If it is set, the request makes one move however often its player sends it.

    bool operator==(const Request&) const = default;
    DUEL_JSON(kind, source, witness, mutant, player, language, model, id)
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
    QString failure{};     ///< What the test threw on the mutant, in a game.

    bool operator==(const Verdict&) const = default;
    DUEL_JSON(mutant, test, outcome, executed, failure)
};

/// Why points were given or taken: the rows of the table in the rules.
enum class Award { Arrived, Survived, Kill, Untouched, KilledOnArrival, Disproved, Forfeit, ClaimWon, Waited };

struct LedgerLine {
    Award award = Award::Arrived;
    std::optional<Side> side{}; ///< Nobody's, if the points go to a given mutant or test.
    int points = 0;
    MutantId mutant{};
    std::optional<TestId> test{};
    std::optional<PlayerId> player{}; ///< Who gains or loses the points. It is set exactly if the side is.

    bool operator==(const LedgerLine&) const = default;
    DUEL_JSON(award, side, points, mutant, test, player)
};

/// What running Java found out about a request.
struct Findings {
    Lines lines{}; ///< The lines that the new mutant changes, or that the new test reaches.
    std::vector<Verdict> verdicts{};
    // Only where a surviving mutant must be shown to be killable, and came without a witness:
    QString witness{};     ///< The referee's test that kills it, or
    QString equivalence{}; ///< the referee's reason why no test can.

    bool operator==(const Findings&) const = default;
    DUEL_JSON(lines, verdicts, witness, equivalence)
};

/// An accepted request with all that came of it. This is what is stored; a game is a fold over its moves.
struct Move {
    Request request{}; ///< An attack's `mutant` is the new mutant's number.
    Side side = Side::Attacker;
    Millis clock{}; ///< Playing time used so far.
    Findings findings{};
    std::vector<LedgerLine> ledger{};

    bool operator==(const Move&) const = default;
    DUEL_JSON(request, side, clock, findings, ledger)
};

/// The stored move, or why there is none.
using Answer = std::variant<Move, Rejection>;

/// What Try found out about an acceptable text.
struct Trial {
    Lines lines{};      ///< The lines that the test reaches, or that the mutant changes.
    int assertions = 0; ///< Of a test.
    int calls = 0;      ///< A test's calls into the class.
    QString output{};   ///< The start of what a test's run printed.

    DUEL_JSON(lines, assertions, calls, output)
};

using TrialAnswer = std::variant<Trial, Rejection>;

/// A player's unsent texts by the editor that they belong in: "test", "mutant", "witness", "proof/4".
using Drafts = std::map<QString, QString>;

/// The mutants that a move killed, by a test or by a proof.
std::vector<MutantId> killedBy(const Move& move);

} // namespace duel
