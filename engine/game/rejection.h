#pragma once

#include "engine/base/range.h"

#include <vector>

namespace duel {

enum class Reason {
    CompileError,
    Unchanged,
    Duplicate,
    Rule,
    FailsOnOriginal,
    Flaky,
    DoesNotKill,
    NotKillable,   ///< The mutant survives, but counts only if it can be killed, and no test is known that does.
    NotEquivalent, ///< The wrong answer to an equivalence puzzle.
    TooLarge,
    NotAllowed,
    BadRequest
};

/// Something wrong at one place of a submitted text.
struct Problem {
    int line = 0;
    Range range{};
    QString message{};

    bool operator==(const Problem&) const = default;
    DUEL_JSON(line, range, message)
};

/// Why a move was not accepted. It costs nothing, and the turn stays.
struct Rejection {
    Reason reason = Reason::BadRequest;
    QString message{};               ///< Plain text that stands alone: it includes every problem with its line.
    std::vector<Problem> problems{}; ///< What to underline.
    bool inWitness = false;          ///< The problems are in an attack's witness, not in its mutant.

    bool operator==(const Rejection&) const = default;
    DUEL_JSON(reason, message, problems, inWitness)
};

} // namespace duel
