#include "engine/referee/prover/difference.h"

namespace duel::proof {
namespace {

/// Compares the exits of the two versions.
struct Comparer {
    const Task& task;
    Terms& terms;
    std::set<QString> live;
    bool isTried; ///< A `catch` or a `finally` of the same method may run after the region.
    Difference difference{};

    void compare(const Exit& original, const Exit& mutant, bool objectUnpublished) {
        const State& left = original.state;
        const State& right = mutant.state;
        const auto note = [&](Exprs& list, const Term& first, const Term& second) {
            if (!z3::eq(first, second))
                list.push_back(left.reach && !identical(first, second));
        };
        difference.observable.push_back(!identical(left.reach, right.reach));
        note(difference.observable, left.world, right.world);
        if (original.way == Way::Stuck)
            return;
        note(difference.observable, original.value, mutant.value);
        for (const Place& place : task.footprint.written)
            if (!(objectUnpublished && original.way == Way::Throw && place.shape == Place::Shape::Own))
                note(difference.observable, left.at(place, terms), right.at(place, terms));
        for (const Place& place : task.footprint.unread)
            note(difference.unread[place.fieldName()], left.at(place, terms), right.at(place, terms));

        const bool keepsLocals = isTried || (original.way != Way::Return && original.way != Way::Throw);
        std::map<QString, Value> names = left.locals;
        names.insert(right.locals.begin(), right.locals.end());
        for (const auto& [name, value] : names) {
            const bool matters = keepsLocals && live.contains(name);
            if (left.locals.contains(name) && right.locals.contains(name))
                note(matters ? difference.observable : difference.unread[name], left.locals.at(name).term,
                     right.locals.at(name).term);
            else if (matters)
                difference.observable.push_back(left.reach);
        }
    }
};

} // namespace

Difference differenceIn(const Trace& trace, const Task& task, const Change& change, Terms& terms) {
    const Region& region = *task.region;
    const bool endsRoutine = region.end == Region::End::Returns;
    Comparer comparer{task, terms, endsRoutine ? std::set<QString>() : liveAfter(region, change),
                      region.original.front()->enclosing(Kind::Try) != nullptr};
    for (const Fork& fork : trace.forks) {
        for (const Exit& exit : fork.original) {
            if (const Exit* other = exitIn(fork.mutant, exit.way, exit.label))
                comparer.compare(exit, *other, fork.objectUnpublished);
            else
                comparer.difference.observable.push_back(exit.state.reach);
        }
        for (const Exit& exit : fork.mutant)
            if (!exitIn(fork.original, exit.way, exit.label))
                comparer.difference.observable.push_back(exit.state.reach);
    }
    return comparer.difference;
}

} // namespace duel::proof
