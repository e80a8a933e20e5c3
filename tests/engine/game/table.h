#pragma once

#include "engine/game/game.h"
#include "tests/support/players.h"

#include <stdexcept>

namespace duel::test {

inline Verdict passes(int mutant, int test, bool executed = true) {
    return {MutantId{mutant}, TestId{test}, Outcome::Survived, executed};
}

inline Verdict fails(int mutant, int test, Outcome outcome = Outcome::Failed) {
    return {MutantId{mutant}, TestId{test}, outcome, true};
}

/// A pure game whose verdicts the test dictates. Each source names itself, as "<mutant 3>". A refused move throws.
struct Table {
    explicit Table(const Options& options = {}, const TeamNames& names = {}, const Assignment& assignment = {})
        : game({{"shop", "Stock", "<class>", {{"shop/Item.java", "<helper>"}}},
                options,
                assignment,
                playersFor(options.mode, names)}) {}

    const GameState& state() const { return game.state(); }

    Request signedBy(Request request) const {
        request = withPlayer(request, state());
        if (movesForComputer && state().isComputersTurn())
            request.player = state().computer().value();
        return request;
    }

    std::optional<Rejection> refusal(const Request& request) const { return game.refusal(signedBy(request)); }

    void play(const Request& request, Findings findings = {}) {
        if (const auto refused = refusal(request); refused && (request.kind != MoveKind::TimeUp || state().isOver()))
            throw std::logic_error(refused->message.toStdString());
        game.apply(game.moveFor(signedBy(request), std::move(findings), clock));
    }

    void attack(std::vector<Verdict> verdicts = {}) {
        const int id = number(state().nextMutant());
        play({MoveKind::Attack, QString("<mutant %1>").arg(id), QString("<witness %1>").arg(id)},
             {{id}, std::move(verdicts)});
    }
    void defend(std::vector<Verdict> verdicts = {}) {
        play({MoveKind::Defend, QString("<test %1>").arg(number(state().nextTest()))},
             {{1, 2, 30}, std::move(verdicts)});
    }
    void claim(int id) { play({MoveKind::Claim, {}, {}, MutantId{id}}); }
    void accept(int id) { play({MoveKind::Accept, {}, {}, MutantId{id}}); }
    void prove(int id) { play({MoveKind::Prove, QString("<proof %1>").arg(id), {}, MutantId{id}}); }
    void pass() { play({MoveKind::Pass}); }
    void end() { play({MoveKind::End}); }
    void timeUp() { play({MoveKind::TimeUp}); }

    /// Plays moves given as words, such as "attack claim:1 pass". No test reaches or kills anything.
    void script(const QString& words) {
        for (const QString& word : words.split(' ', Qt::SkipEmptyParts))
            play(requestFor(word));
    }

    static Request requestFor(const QString& word) {
        Request request{fromName<MoveKind>(word.section(':', 0, 0)).value(), "<source>"};
        if (word.contains(':'))
            request.mutant = MutantId{word.section(':', 1).toInt()};
        return request;
    }

    Game game;
    Millis clock{};
    bool movesForComputer = false;
};

} // namespace duel::test
