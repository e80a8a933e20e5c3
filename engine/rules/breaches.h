#pragma once

#include "engine/game/rejection.h"
#include "engine/java/syntax_tree.h"

#include <set>

namespace duel {

/// What a rule is for.
enum class Purpose {
    OneCase,
    ReadableTest,
    RealClass,
    Repeatable,
    AgreedTools,
    SameInterface,
    OrdinaryBug,
    NoSecretValue,
    HonestComments,
    OneBugOnce,
    Killable,
    PuzzleTopic
};

/// A sentence that begins with "Why:".
QString whyText(Purpose purpose);

/// Collects the rules that one text breaks. Each message names the rule and says what to do instead. The
/// rejection ends with the purpose of each, once.
class Breaches {
public:
    explicit Breaches(const LineMap& lines) : lines_(lines) {}

    /// Only the range's first line is marked. The same message is not repeated for a line.
    void add(Purpose purpose, Range range, const QString& message);
    void addAtLine(Purpose purpose, int line, const QString& message) { add(purpose, lines_.rangeOf(line), message); }

    bool empty() const { return problems_.empty(); }
    std::optional<Rejection> rejection() const;

private:
    const LineMap& lines_;
    std::vector<Problem> problems_;
    std::set<Purpose> purposes_;
};

/// The range of the last name in a call or a qualified name; for any other node, its whole range.
Range nameRange(const Node& node);

} // namespace duel
