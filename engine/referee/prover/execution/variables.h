#pragma once

#include "engine/referee/prover/execution/heap.h"

// What names and assignments mean.

namespace duel::proof {

void setLocal(Execution& run, const QString& name, const Value& value);
Variable variableOf(Execution& run, const Node& expression);
Term assign(Execution& run, const Node& assignment);
Term readName(Execution& run, const Node& use);
/// The object that a field or method name refers to.
Term objectOf(Execution& run, const Node& use);
Term createArray(Execution& run, const Node& creation);
/// The values of the outer locals that the code uses. Appends their names to `key`.
Exprs localsIn(Execution& run, const Node& code, QString& key, QStringList names = {});

} // namespace duel::proof
