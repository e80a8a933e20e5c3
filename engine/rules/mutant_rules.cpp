#include "engine/rules/mutant_rules.h"

#include "engine/base/tr.h"
#include "engine/git/alignment.h"
#include "engine/java/tokens.h"
#include "engine/rules/added_constants.h"
#include "engine/rules/constructs.h"
#include "engine/rules/fair_play.h"
#include "engine/rules/signatures.h"

#include <algorithm>
#include <functional>

namespace duel {
namespace {

constexpr int moderateNodes = 10;
constexpr int strictNodes = 4;

/// The nodes or comments of one kind in a source, each with its range and a hash of its contents.
struct Occurrences {
    std::vector<Range> ranges{};
    std::vector<std::size_t> hashes{};

    void add(Range range, std::size_t hash) {
        ranges.push_back(range);
        hashes.push_back(hash);
    }
};

Occurrences nodesIn(const SyntaxTree& tree, const std::function<bool(const Node&)>& wanted) {
    Occurrences found;
    for (const Node& node : tree.nodes())
        if (wanted(node))
            found.add(node.range, node.hash);
    return found;
}

/// Whitespace inside a comment is normalised, since it is only layout.
Occurrences commentsIn(const SyntaxTree& tree) {
    Occurrences found;
    for (const Token& token : tokenize(tree.source()))
        if (token.kind == TokenKind::Comment)
            found.add(token.range, qHash(textAt(tree.source(), token.range).toString().simplified()));
    return found;
}

bool isCast(const Node& node) {
    return node.kind == Kind::TypeCast;
}

/// `&`, `|`, `^`, `~` or a shift, also in a compound assignment.
bool isBitwise(const Node& node) {
    static const QStringList operators{"&", "|", "^", "<<", ">>", ">>>", "~x", "&=", "|=", "^=", "<<=", ">>=", ">>>="};
    return (node.kind == Kind::Binary || node.kind == Kind::Unary || node.kind == Kind::CompoundAssignment) &&
           operators.contains(node.label);
}

/// A relational operator, `instanceof`, a case's constant or pattern, or a method that compares, such as `equals` or
/// `startsWith`.
bool isComparison(const Node& node) {
    static const QStringList operators{"==", "!=", "<", "<=", ">", ">="};
    static const QStringList anyTypes{"equals", "compareTo", "compare"};
    static const QStringList jdkOnly{"equalsIgnoreCase", "contentEquals", "deepEquals", "compareToIgnoreCase",
                                     "compareUnsigned",  "mismatch",      "matches",    "regionMatches",
                                     "startsWith",       "endsWith",      "contains",   "containsKey",
                                     "containsValue",    "containsAll",   "isEqual",    "isBefore",
                                     "isAfter",          "isInstance",    "isNull",     "nonNull"};
    if (node.kind == Kind::InstanceOf || (node.role == Role::Operand && node.parent && node.parent->kind == Kind::Case))
        return true;
    if (node.kind == Kind::Binary)
        return operators.contains(node.label);
    if ((node.kind != Kind::MethodInvocation && node.kind != Kind::MemberReference) || !node.symbol)
        return false;
    return anyTypes.contains(node.symbol->name) ||
           (node.symbol->owner.startsWith("java.") && jdkOnly.contains(node.symbol->name));
}

bool isTestedType(const Node& node) {
    const bool inPattern = node.parent && node.parent->parent && node.parent->parent->kind == Kind::BindingPattern;
    return node.role == Role::Type && !node.isPattern() &&
           (node.parent->kind == Kind::InstanceOf || node.parent->isPattern() || inPattern);
}

class MutantCheck {
public:
    MutantCheck(const SyntaxTree& mutant, const SyntaxTree& subject, const Changes& changes, Breaches& breaches)
        : mutant_(mutant), subject_(subject), changes_(changes), breaches_(breaches) {}

    void moderate() {
        comments();
        const QString instead = Tr::tr("Moderate rules: a mutant may not have more %1 than the class. Change or remove "
                                       "one that is there instead.");
        noMore(isIf, instead.arg(Tr::tr("if statements")));
        noMore(isSwitch, instead.arg(Tr::tr("switches")));
        noMore(isConditional, instead.arg(Tr::tr("?: operators")));
        noMore(&Node::isLoop, instead.arg(Tr::tr("loops")));
        noMore(isLogical, instead.arg(Tr::tr("&& and || operators")));
        noMore(isComparison, instead.arg(Tr::tr("comparisons")), Purpose::NoSecretValue);
    }

    void strict() {
        if (changes_.statements.size() > 1)
            breaches_.add(Purpose::OrdinaryBug, changes_.statements[1],
                          Tr::tr("Strict rules: a mutant may change only one statement or field initialiser, and this "
                                 "one changes %1. Undo the others.")
                              .arg(changes_.statements.size()));
        const QString mayNot =
            Tr::tr("Strict rules: a mutant may not %1. Change an operator, a value or a name instead.");
        if (changes_.import)
            breaches_.add(Purpose::OrdinaryBug, *changes_.import, mayNot.arg(Tr::tr("change an import")));
        if (changes_.modifier)
            breaches_.add(Purpose::OrdinaryBug, *changes_.modifier, mayNot.arg(Tr::tr("change a modifier")));
        if (const auto type = firstNew(nodesIn(subject_, isTestedType), nodesIn(mutant_, isTestedType)))
            breaches_.add(Purpose::OrdinaryBug, *type,
                          mayNot.arg(Tr::tr("change the type of an instanceof or of a pattern")));
        noMore(isCast, mayNot.arg(Tr::tr("add a cast")));
        noMore(isBitwise, mayNot.arg(Tr::tr("add a bitwise or shift operator")));
    }

    void growth(RuleLevel level) {
        const auto size = [](const SyntaxTree& tree) {
            return std::ranges::count_if(tree.nodes(), [](const Node& node) {
                const bool braces = node.kind == Kind::Block && (node.role == Role::Body || node.role == Role::Else);
                return node.kind != Kind::Parenthesized && !braces;
            });
        };
        const bool strict = level == RuleLevel::Strict;
        const int most = strict ? strictNodes : moderateNodes;
        if (const auto added = size(mutant_) - size(subject_); added > most)
            breaches_.add(Purpose::OrdinaryBug, changes_.first(),
                          Tr::tr("%1: a mutant may add at most %2 nodes to the syntax tree (names, values, operators, "
                                 "calls), and this one adds %3. Make a smaller change.")
                              .arg(strict ? Tr::tr("Strict rules") : Tr::tr("Moderate rules"))
                              .arg(most)
                              .arg(added));
    }

private:
    static std::optional<Range> firstNew(const Occurrences& before, const Occurrences& after) {
        for (const Gap& gap : gapsBetween(before.hashes, after.hashes))
            if (gap.after.length() > 0)
                return after.ranges.at(gap.after.start);
        return std::nullopt;
    }

    void noMore(const std::function<bool(const Node&)>& counted, const QString& message,
                Purpose purpose = Purpose::OrdinaryBug) {
        const Occurrences before = nodesIn(subject_, counted);
        const Occurrences after = nodesIn(mutant_, counted);
        if (after.ranges.size() <= before.ranges.size())
            return;
        // Mark the last one in the gap: the ones before it only enclose the new one, which changes their hashes too.
        for (const Gap& gap : gapsBetween(before.hashes, after.hashes))
            if (gap.after.length() > gap.before.length())
                return breaches_.add(purpose, after.ranges.at(gap.after.end - 1), message);
    }

    void comments() {
        const Occurrences before = commentsIn(subject_);
        const Occurrences after = commentsIn(mutant_);
        if (before.hashes == after.hashes)
            return;
        const QString message = Tr::tr("Moderate rules: a mutant may not add, remove or change a comment. Leave the "
                                       "comments as they are, and delete code instead of commenting it out.");
        if (const auto comment = firstNew(before, after))
            breaches_.add(Purpose::HonestComments, *comment, message);
        else
            breaches_.addAtLine(
                Purpose::HonestComments,
                subject_.lines().lineAt(
                    before.ranges.at(gapsBetween(before.hashes, after.hashes).front().before.start).start),
                message);
    }

    const SyntaxTree& mutant_;
    const SyntaxTree& subject_;
    const Changes& changes_;
    Breaches& breaches_;
};

} // namespace

std::optional<Rejection> checkMutantRules(const SyntaxTree& mutant, const SyntaxTree& subject, const Changes& changes,
                                          RuleLevel level, AddedConstants constants) {
    Breaches breaches(mutant.lines());
    checkSignatures(mutant, subject, breaches);
    checkFairPlayOfMutant(mutant, subject, breaches);
    // Report a breach of the basic rules alone, since the counts below would only repeat it.
    if (!breaches.empty() || level == RuleLevel::Relaxed)
        return breaches.rejection();

    MutantCheck check(mutant, subject, changes, breaches);
    check.moderate();
    if (constants == AddedConstants::Ordinary)
        checkAddedConstants(subject, changes, breaches);
    if (level == RuleLevel::Strict)
        check.strict();
    check.growth(level);
    return breaches.rejection();
}

} // namespace duel
