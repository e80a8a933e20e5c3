#pragma once

#include "engine/referee/prover/outline.h"
#include "engine/referee/prover/terms.h"

namespace duel::proof {

/// A part of the heap that is modelled as one term.
struct Place {
    /// `Own` is a field of the object on which execution began, and `Others` the same field of every other object.
    /// `Elements` is the contents of all arrays with one element sort.
    enum class Shape { Own, Others, Static, Elements };

    Shape shape = Shape::Own;
    QString name{};
    Sort sort = Sort::Int;
    bool isFinal = false;

    static Place of(const Symbol& field, Shape shape);
    static Place elements(Sort sort) { return {Shape::Elements, nameOf(sort), sort}; }
    QString fieldName() const { return name.section('#', 1); }

    bool operator==(const Place& other) const { return shape == other.shape && name == other.name; }
    bool operator<(const Place& other) const { return std::tie(shape, name) < std::tie(other.shape, other.name); }
};

/// The symbolic state at one point in the code, merged over all paths to it.
struct State {
    Term reach; ///< The condition under which execution gets here.
    std::map<QString, Value> locals;
    std::map<Place, Term> heap; ///< The places written since `epoch`.
    Term world;                 ///< The history of all unfollowed calls and all loops, with their inputs.
    Term epoch;                 ///< `world` when outside code could last change the heap.
    Term origin;                ///< The first `epoch`, which final fields keep using.
    Term contents;              ///< `world` when a JDK collection could last change.
    Term stamp;                 ///< Tells new objects apart. No test can see it.

    bool isDead() const { return reach.is_false(); }
    /// Keeps only the paths on which the condition holds.
    void narrow(const Term& condition);
    Term at(const Place& place, Terms& terms) const;
};

/// A state of which nothing is known.
State anyState(Terms& terms, const Term& reach);

/// Joins two states whose `reach` conditions exclude each other.
State merged(const State& first, const State& second, Terms& terms);

/// A way to leave a piece of code.
struct Exit {
    /// `Stuck` ends a path that no real run takes or finishes, such as a loop iteration that is not the last.
    enum class Way { Normal, Break, Continue, Yield, Return, Throw, Stuck };

    Way way;
    QString label;
    Term value; ///< What is yielded, returned or thrown.
    State state;
};

/// Merges the exits that have the same way and label.
std::vector<Exit> grouped(const std::vector<Exit>& exits, Terms& terms);

/// Searches a result of `grouped`; null if there is no such exit.
const Exit* exitIn(const std::vector<Exit>& exits, Exit::Way way, const QString& label);

/// The places that either version can write, split by whether any code reads them.
struct Footprint {
    Footprint(const Outline& original, const Outline& mutant);

    std::set<Place> written; ///< Without the unread ones.
    std::set<Place> unread;
};

} // namespace duel::proof
