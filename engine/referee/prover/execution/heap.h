#pragma once

#include "engine/referee/prover/execution/execution.h"

// Objects, their fields and elements, and the exceptions that the JVM throws on using them.

namespace duel::proof {

/// The target of an assignment, evaluated as far as Java does before the right-hand side.
struct Variable {
    QString type;
    std::function<Term()> read;
    std::function<void(const Term&)> write;
};

/// A new object that depends only on the parts. No test can observe its creation.
Term allocate(Execution& run, const QString& name, Exprs parts);
Term isInstance(Execution& run, const Term& reference, const QString& type);
void raiseIf(Execution& run, const Term& condition, const QString& exception, const Exprs& details = {});
void requireObject(Execution& run, const Term& reference);
/// Models a cast: raises ClassCastException unless the reference is null or has the type.
void requireInstance(Execution& run, const Term& reference, const QString& type);
Variable fieldOf(Execution& run, const Term& object, const Symbol& symbol);
Variable elementOf(Execution& run, const Value& array, const Term& index);
void store(Execution& run, const Place& place, const Term& value);
Term publishThis(Execution& run);

} // namespace duel::proof
