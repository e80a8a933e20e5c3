#pragma once

#include "engine/game/move.h"
#include "engine/java/syntax_tree.h"

#include <map>

namespace duel {

/// A place in the class that a run can reach.
struct Spot {
    /// `Start` of a statement, a field's initialiser or an arm of a switch expression; `End` of a block, a case or a
    /// body; and the initialisation of a class or of an instance of it.
    enum class When { Start, End, TypeInit, InstanceInit };

    const Node* node = nullptr;
    When when = When::Start;

    auto operator<=>(const Spot&) const = default; // NOLINT(modernize-use-nullptr): as in range.h
};

/// The start of the innermost statement or field initialiser around a node; for a method's signature, the start of its
/// body. The spot's node is null outside any code, as in an import.
Spot spotAround(const Node& node);

/// The place just before a statement of a sequence, or the end of the sequence if `index` is past its last.
Spot spotIn(const Node& sequence, std::size_t index);

/// A copy of the class with a probe at each spot: a call that records that a run got there. The probes are added to the
/// source, so they tell apart statements on one line, and count a statement that throws.
class Probes {
public:
    /// The tree must outlive this.
    explicit Probes(const SyntaxTree& tree);

    int count() const { return static_cast<int>(lines_.size()); }
    /// The class with probes, then a stub of the class that the probes call.
    const std::vector<Source>& sources() const { return sources_; }

    /// The number of a spot's probe. Nothing if no run can reach the spot, as with a static constant's initialiser.
    std::optional<int> at(Spot spot) const;
    Lines linesOf(const std::vector<int>& reached) const;

private:
    void visit(const Node& node);
    void visitStatement(const Node& statement);
    void probeField(const Node& field);
    void probeType(const Node& type);
    QString call(Spot spot, const char* method = "reach");
    void insert(int offset, const QString& text) { edits_.push_back({{offset, offset}, text}); }

    const SyntaxTree& tree_;
    std::map<Spot, int> numbers_;
    std::vector<Lines> lines_; ///< The lines that each probe marks as covered.
    std::vector<Edit> edits_;
    std::vector<Source> sources_;
};

} // namespace duel
