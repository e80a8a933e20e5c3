#pragma once

#include "engine/mutation/rewriting.h"

/// One function for each mutation operator, giving its edits at a node. The table in operators.cpp describes them.
namespace duel::edits {

// conditions.cpp
Edits conditionalBoundary(const Survey& file, const Node& node);
Edits negatedCondition(const Survey& file, const Node& node);
Edits alwaysTrue(const Survey& file, const Node& node);
Edits alwaysFalse(const Survey& file, const Node& node);
Edits logical(const Survey& file, const Node& node);
Edits droppedNullCheck(const Survey& file, const Node& node);
Edits droppedGuard(const Survey& file, const Node& node);
Edits droppedClause(const Survey& file, const Node& node);

// calculations.cpp
Edits arithmetic(const Survey& file, const Node& node);
Edits bitwise(const Survey& file, const Node& node);
Edits shift(const Survey& file, const Node& node);
Edits compoundAssignment(const Survey& file, const Node& node);
Edits overwrittenTotal(const Survey& file, const Node& node);
Edits increment(const Survey& file, const Node& node);
Edits unary(const Survey& file, const Node& node);
Edits offByOne(const Survey& file, const Node& node);

// literals.cpp
Edits movedLimit(const Survey& file, const Node& node);
Edits number(const Survey& file, const Node& node);
Edits boolean(const Survey& file, const Node& node);
Edits character(const Survey& file, const Node& node);
Edits string(const Survey& file, const Node& node);

// returns.cpp
Edits returnTrue(const Survey& file, const Node& node);
Edits returnFalse(const Survey& file, const Node& node);
Edits returnZero(const Survey& file, const Node& node);
Edits returnEmpty(const Survey& file, const Node& node);
Edits returnNull(const Survey& file, const Node& node);

// statements.cpp
Edits removedCall(const Survey& file, const Node& node);
Edits forgottenUpdate(const Survey& file, const Node& node);
Edits removedStatement(const Survey& file, const Node& node);
Edits lostBreak(const Survey& file, const Node& node);
Edits wrongException(const Survey& file, const Node& node);

// calls.cpp
Edits swappedArguments(const Survey& file, const Node& node);
Edits identityForEquals(const Survey& file, const Node& node);
Edits leakedCollection(const Survey& file, const Node& node);
Edits skippedCall(const Survey& file, const Node& node);

// names.cpp
Edits wrongVariable(const Survey& file, const Node& node);
Edits siblingMethod(const Survey& file, const Node& node);

} // namespace duel::edits
