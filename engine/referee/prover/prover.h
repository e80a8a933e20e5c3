#pragma once

#include "engine/java/syntax_tree.h"

#include <memory>
#include <stop_token>

namespace duel {

namespace proof {
struct Original;
}

/// In Z3's resource units. One proof strategy gets this much, which takes under a second.
constexpr unsigned fullProofEffort = 2'500'000;

struct Proof {
    bool holds = false;
    /// For a student: why the proof holds, or what prevented one.
    QString reason{};
    /// Inputs on which Z3 thinks the versions differ. They are unconfirmed, and only guide the search for a test.
    std::vector<qint64> leads{};
};

/// Whether other code may read private fields, call private methods and mock enums, as a serialiser or a framework
/// does.
enum class Reflection { RuledOut, Possible };

/// Proves that no test can tell a mutant from its class. Its work is bounded by a count, so it gives the same answer on
/// any machine. It caches the class's invariants. One thread at a time may use it.
class Prover {
public:
    /// `closed` is the binary name of a class of the file that no other code extends or mocks, if there is one.
    Prover(const SyntaxTree& original, const QString& closed, Reflection reflection = Reflection::RuledOut);
    ~Prover();
    Prover(Prover&& other) noexcept;

    /// Takes the tree of a mutant that compiles. Throws only `Cancelled`.
    Proof prove(const SyntaxTree& mutant, const std::stop_token& stop = {}, unsigned effort = fullProofEffort);

private:
    std::unique_ptr<proof::Original> original_;
};

} // namespace duel
