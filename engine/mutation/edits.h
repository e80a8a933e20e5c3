#pragma once

#include "engine/mutation/rewriting.h"

/// One function for each mutation operator, giving its edits at a node. The table in operators.cpp describes them.
namespace duel::edits {

using EditsAt = Edits(const FileIndex& file, const Node& node);

// conditions.cpp
EditsAt conditionalBoundary, negatedCondition, alwaysTrue, alwaysFalse, logical, droppedNullCheck, droppedGuard,
    droppedClause;

// calculations.cpp
EditsAt arithmetic, bitwise, shift, compoundAssignment, overwrittenTotal, increment, unary, offByOne;

// literals.cpp
EditsAt movedLimit, number, boolean, character, string;

// returns.cpp
EditsAt returnTrue, returnFalse, returnZero, returnEmpty, returnNull;

// statements.cpp
EditsAt removedCall, forgottenUpdate, removedStatement, lostBreak, wrongException;

// calls.cpp
EditsAt swappedArguments, identityForEquals, leakedCollection, skippedCall;

// names.cpp
EditsAt wrongVariable, siblingMethod;

} // namespace duel::edits
