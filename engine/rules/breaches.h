#pragma once

#include "engine/game/rejection.h"
#include "engine/java/syntax_tree.h"

namespace duel {

/// Collects the rules that one text breaks. Each message names the rule and says what to do instead.
class Breaches {
public:
    explicit Breaches(const LineMap& lines) : lines_(lines) {}

    /// Only the range's first line is marked. The same message is not repeated for a line.
    void add(Range range, const QString& message);
    void addAtLine(int line, const QString& message) { add(lines_.rangeOf(line), message); }

    bool empty() const { return problems_.empty(); }
    std::optional<Rejection> rejection() const;

private:
    const LineMap& lines_;
    std::vector<Problem> problems_;
};

/// The range of the last name in a call or a qualified name; for any other node, its whole range.
Range nameRange(const Node& node);

} // namespace duel
