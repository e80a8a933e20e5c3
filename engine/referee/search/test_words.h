#pragma once

#include "engine/referee/search/plan.h"

// The names and the comment of a written test.

namespace duel {

QString capitalised(const QString& word);

/// Says what the test expects, as in `popThrowsEmptyStackAfterClear`.
QString testNameFor(const Plan& plan, bool assertsResult);

/// Names for a variable, the best first. `getter` is the method whose result it holds, if any.
QStringList variableNamesFor(const QString& type, const QString& getter);

/// A line comment that says why the plan has its values.
QString commentFor(const Plan& plan);

/// The first comment in any source that `commentFor` could have written; or nothing.
QString refereesCommentIn(const QString& source);

} // namespace duel
