#pragma once

#include "engine/referee/prover/outline.h"
#include "engine/referee/prover/terms.h"

namespace duel::proof {

/// A part of the heap that is one term.
struct Place {
    /// `Own` is a field of the object that the run began on, and `Others` the same field of every other object.
    /// `Elements` are those of all arrays with elements of a sort.
    enum class Shape { Own, Others, Static, Elements };

    Shape shape = Shape::Own;
    QString name{};
    Sort sort = Sort::Int; ///< `Void` for the set of what a list holds.
    bool isFinal = false;

    static Place of(const Symbol& field, Shape shape);
    static Place elements(Sort sort) { return {Shape::Elements, nameOf(sort), sort}; }
    QString fieldName() const { return name.section('#', 1, 1); }
    /// A place that no object has, for something that goes with this field.
    Place ghost(const QString& what, Sort ofGhost) const { return {Shape::Own, name + '#' + what, ofGhost}; }

    bool isGhost() const { return name.count('#') > 1; }

    bool operator==(const Place& other) const { return shape == other.shape && name == other.name; }
    bool operator<(const Place& other) const { return std::tie(shape, name) < std::tie(other.shape, other.name); }
};

/// All that a run has at one point, for every way of getting there.
struct State {
    Term reach; ///< When the run gets here.
    std::map<QString, Value> locals;
    std::map<Place, Term> heap; ///< What was written since the epoch.
    Term world;                 ///< Stands for all calls out and all loops so far, with their inputs, in order.
    Term epoch;                 ///< The world when other code last had the chance to change the heap.
    Term origin;                ///< The first epoch, which final fields keep.
    Term contents;              ///< The world when a collection of the JDK last had the chance to change.
    Term stamp;                 ///< Tells new objects apart. No test can see it.

    bool isDead() const { return reach.is_false(); }
    /// Keeps only the ways on which the condition holds.
    void narrow(const Term& condition);
    Term at(const Place& place, Terms& terms) const;
};

/// Of two states that exclude each other.
State merged(const State& first, const State& second, Terms& terms);

/// A way to leave a piece of code.
struct Exit {
    /// `Stuck` ends a path that no real run takes or finishes, such as a loop's round that is not its last.
    enum class Way { Normal, Break, Continue, Yield, Return, Throw, Stuck };

    Way way;
    QString label;
    Term value; ///< What is yielded, returned or thrown.
    State state;
};

/// One exit for each way and label.
std::vector<Exit> grouped(const std::vector<Exit>& exits, Terms& terms);

/// Among grouped exits; null if there is none.
const Exit* exitIn(const std::vector<Exit>& exits, Exit::Way way, const QString& label);

/// Which places the code of two versions can write, and which of these nothing ever reads.
struct Footprint {
    Footprint(const Outline& original, const Outline& mutant);

    std::set<Place> written; ///< Without the unread ones.
    std::set<Place> unread;
    std::set<Place> lists; ///< The fields that hold lists whose contents are followed.
};

} // namespace duel::proof
