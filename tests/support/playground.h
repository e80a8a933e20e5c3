#pragma once

#include "engine/match/match.h"
#include "tests/support/players.h"

#include <QTemporaryDir>

namespace duel::test {

/// One real JVM for all tests of a process.
Worker& sharedWorker();

/// The source with the one occurrence of `from` replaced. Throws if there is none, or more than one.
QString replaced(const QString& source, const QString& from, const QString& to);

/// A JUnit 5 test class with the usual imports on line 1, and the statements on line 3 and below.
QString testWith(const QString& statements, const QString& members = {});

/// "accepted", or the reason and the message: what a failed comparison should show.
QString summary(const Answer& answer);

/// Plays a move for whoever's turn it is.
Answer submit(Match& match, const Request& request);

/// A real match on a class given as text, in a data folder of its own.
class Playground {
public:
    explicit Playground(Subject subject, const Options& options = {.rules = RuleLevel::Relaxed},
                        Worker& worker = sharedWorker(), const TeamNames& names = {});
    explicit Playground(const QString& source, const Options& options = {.rules = RuleLevel::Relaxed},
                        Worker& worker = sharedWorker())
        : Playground(Subject{.source = source}, options, worker) {}

    GameStore& store() { return store_; }
    Match& match() { return match_; }
    QString mutated(const QString& from, const QString& to) const;

    Answer attack(const QString& from, const QString& to) {
        return submit(match_, {MoveKind::Attack, mutated(from, to)});
    }
    Answer defend(const QString& statements) { return submit(match_, {MoveKind::Defend, testWith(statements)}); }

private:
    QTemporaryDir folder_;
    GameStore store_{folder_.path()};
    Match match_;
};

/// The move of an answer. Throws, with the message, if it was rejected.
Move accepted(const Answer& answer);

} // namespace duel::test
