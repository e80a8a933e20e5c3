#include "engine/referee/prover/execution/heap.h"

#include "engine/base/tr.h"

namespace duel::proof {

Term allocate(Execution& run, const QString& name, Exprs parts) {
    parts.push_back(run.state.stamp);
    run.state.stamp = run.terms.apply("next", {run.state.stamp}, run.terms.token());
    const Term object = run.terms.apply(name, parts, Sort::Reference);
    run.know(!identical(object, run.terms.null()));
    return object;
}

Term isInstance(Execution& run, const Term& reference, const QString& type) {
    return run.terms.apply("is " + type, {reference}, Sort::Boolean);
}

void raiseIf(Execution& run, const Term& condition, const QString& exception, const Exprs& details) {
    const Term stamp = run.state.stamp;
    const Term thrown = allocate(run, "java.lang." + exception, details);
    run.know(isInstance(run, thrown, "java.lang." + exception));
    run.leaveIf(condition, Way::Throw, thrown);
    run.state.stamp = stamp;
}

void requireObject(Execution& run, const Term& reference) {
    if (!z3::eq(reference, run.self))
        raiseIf(run, identical(reference, run.terms.null()), "NullPointerException");
}

void requireInstance(Execution& run, const Term& reference, const QString& type) {
    raiseIf(run, !identical(reference, run.terms.null()) && !isInstance(run, reference, type), "ClassCastException",
            {reference, run.terms.code(type)});
}

Variable fieldOf(Execution& run, const Term& object, const Symbol& symbol) {
    const Place own = Place::of(symbol, Place::Shape::Own);
    const Place others = Place::of(symbol, Place::Shape::Others);
    const bool isSelf = z3::eq(object, run.self);
    const auto read = [=, &run]() -> Term {
        requireObject(run, object);
        const Term mine = run.state.at(own, run.terms);
        return isSelf ? mine
                      : either(identical(object, run.self), mine, z3::select(run.state.at(others, run.terms), object));
    };
    const auto write = [=, &run](const Term& value) {
        requireObject(run, object);
        if (!isSelf)
            store(run, others, z3::store(run.state.at(others, run.terms), object, value));
        store(run, own, isSelf ? value : either(identical(object, run.self), value, run.state.at(own, run.terms)));
    };
    return {symbol.type, read, write};
}

Variable elementOf(Execution& run, const Value& array, const Term& index) {
    if (!array.type.endsWith("[]"))
        throw Unsupported{Tr::tr("an expression of type %1").arg(array.type)};
    const QString type = array.type.chopped(2);
    const Place place = Place::elements(sortOf(type));
    const auto row = [=, &run] {
        requireObject(run, array.term);
        const Term length = run.terms.arrayLength(array.term);
        raiseIf(run, z3::uge(index, length), "ArrayIndexOutOfBoundsException", {index, length});
        return z3::select(run.state.at(place, run.terms), array.term);
    };
    const auto write = [=, &run](const Term& value) {
        const Term before = row();
        if (place.sort == Sort::Reference && type != stringType)
            raiseIf(run,
                    !identical(value, run.terms.null()) && !run.terms.apply("fits", {array.term, value}, Sort::Boolean),
                    "ArrayStoreException", {array.term, value});
        store(run, place, z3::store(run.state.at(place, run.terms), array.term, z3::store(before, index, value)));
    };
    return {type, [=] { return z3::select(row(), index); }, write};
}

void store(Execution& run, const Place& place, const Term& value) {
    if (!run.task.footprint.written.contains(place) && !run.task.footprint.unread.contains(place))
        throw Unsupported{Tr::tr("the variable %1").arg(place.name)};
    run.effects.places.insert(place);
    run.state.heap.insert_or_assign(place, value);
}

Term publishThis(Execution& run) {
    run.effects.publishes = true;
    if (run.hidden && !run.inDryRun)
        throw Unsupported{Tr::tr("a constructor that hands out its object")};
    return run.frames.back().receiver;
}

} // namespace duel::proof
