#include "engine/referee/prover/explanation.h"

#include "engine/base/tr.h"

#include <algorithm>

namespace duel::proof {
namespace {

QString listed(QStringList items) {
    const QString last = items.takeLast();
    return items.isEmpty() ? last : Tr::tr("%1 and %2").arg(items.join(", "), last);
}

/// The smallest differing subtrees of a change; nulls if statements were added or removed.
std::pair<const Node*, const Node*> coreOfChange(const Change& change) {
    const Region& region = change.regions.front();
    if (region.original.size() != 1 || region.mutant.size() != 1)
        return {};
    return coreOf(*region.original.front(), *region.mutant.front());
}

/// Puts a proof into words. It has no effect on whether the proof holds.
struct ProofExplainer {
    const Task& task;
    const Change& change;
    const Trace& trace;
    Z3Solver& solver;
    Terms& terms;

    int lineOf(const Node& node) const { return task.original.tree().lines().lineAt(node.range.start); }
    int line() const { return lineOf(*change.regions.front().original.front()); }
    static QString textOf(const Outline& file, const Node& node) {
        return file.tree().text(node.unbracketed()).toString().simplified();
    }

    /// Describes what both versions do when the compared operands are equal.
    QString outcomeOfTie() const {
        const Node& method = *change.original->node;
        const Sort sort = change.original->isConstructor() ? Sort::Void : sortOf(resultType(*method.symbol));
        const std::vector<Exit>& exits = trace.forks.front().original;
        const auto returned = std::ranges::find(exits, Exit::Way::Return, &Exit::way);
        const Term tie = terms.any(trace.ties);
        if (trace.forks.size() > 1 || sort == Sort::Void || returned == exits.end() ||
            !solver.excludes(tie && !returned->state.reach))
            return Tr::tr("both have the same effect");
        if (((isWhole(sort) && sort != Sort::Char) || sort == Sort::Boolean) && !solver.excludes(tie) &&
            solver.example()) {
            const Term value = solver.example()->eval(returned->value, true);
            if (solver.excludes(tie && !identical(returned->value, value)))
                return Tr::tr("both return %1").arg(spelled(value, sort));
        }
        return Tr::tr("both return the same");
    }

    QString aboutTie() const {
        const QString left = textOf(task.original, *task.tie->children.front());
        const QString right = textOf(task.original, *task.tie->children.back());
        if (solver.excludes(terms.any(trace.ties)))
            return Tr::tr("The two would differ only when %1 is %2, which it never is at line %3.")
                .arg(left, right, QString::number(line()));
        return Tr::tr("The two differ only when %1 is %2, and then %3.").arg(left, right, outcomeOfTie());
    }

    QString summary(const Difference& difference) const {
        if (solver.excludes(terms.any(transformed(trace.forks, &Fork::reach))))
            return Tr::tr("No call ever gets to line %1, where the change is.").arg(line());
        if (task.tie && !trace.ties.empty())
            return aboutTie();
        const Region& region = *task.region;
        const Node& first = *region.original.front();
        if (first.role == Role::Condition)
            return Tr::tr("Whenever line %1 is reached, %2 and %3 give the same answer.")
                .arg(QString::number(line()), textOf(task.original, first),
                     textOf(task.mutant, *region.mutant.front()));
        QStringList unread;
        for (const auto& [name, ways] : difference.unread)
            if (!name.startsWith('#') && !ways.empty() && !solver.excludes(terms.any(ways)))
                unread << name;
        const bool isNarrowest = &region == &change.regions.front();
        if (!unread.isEmpty() && isNarrowest)
            return Tr::tr("The change at line %1 affects only %2, and nothing uses that value afterwards.")
                .arg(QString::number(line()), listed(unread));
        const int last = task.original.tree().lines().lineAt(region.original.back()->range.end - 1);
        if (!isNarrowest && lineOf(first) < last)
            return Tr::tr(
                       "Whatever the values are, the change at line %1 has made no difference by the end of line %2.")
                .arg(line())
                .arg(last);
        auto [before, after] = coreOfChange(change);
        if (before && before->children.empty() && before->parent->kind >= Kind::Literal &&
            after->parent->kind >= Kind::Literal)
            std::tie(before, after) = std::pair(before->parent, after->parent);
        if (!before || textOf(task.original, *before) == textOf(task.mutant, *after) || before->kind < Kind::Literal ||
            after->kind < Kind::Literal)
            return Tr::tr("Whatever the values are, line %1 has the same effect in both.").arg(line());
        return Tr::tr(
                   "At line %1 it makes no difference whether the code says %2 or %3, for any values that get there.")
            .arg(QString::number(line()), textOf(task.original, *before), textOf(task.mutant, *after));
    }
};

} // namespace

const Node* tieOf(const Change& change) {
    const auto [original, mutant] = coreOfChange(change);
    if (!original || original->kind != Kind::Binary || mutant->kind != Kind::Binary)
        return nullptr;
    QStringList operators{original->label, mutant->label};
    operators.sort();
    const bool movesBoundary = operators == QStringList{"<", "<="} || operators == QStringList{">", ">="};
    return movesBoundary && sameCode(*original->children.front(), *mutant->children.front()) &&
                   sameCode(*original->children.back(), *mutant->children.back())
               ? original
               : nullptr;
}

QString explain(const Task& task, const Change& change, const Trace& trace, const Difference& difference,
                Z3Solver& solver, Terms& terms) {
    QStringList sentences{ProofExplainer{task, change, trace, solver, terms}.summary(difference)};
    QStringList ofLoops;
    QStringList ofFields;
    for (const QString& key : solver.groundsAgainst(terms.any(difference.observable)))
        (key.startsWith("loop") ? ofLoops : ofFields) << trace.hypotheses.at(key).words;
    ofLoops.removeDuplicates();
    ofLoops.removeIf([&](const QString& words) { return ofFields.contains(words); });
    if (!ofLoops.isEmpty())
        sentences << Tr::tr("As the loop goes round, %1.").arg(listed(ofLoops));
    if (!ofFields.isEmpty())
        sentences << Tr::tr("Every constructor and method sees to it that %1.").arg(listed(ofFields));
    return sentences.join(' ');
}

} // namespace duel::proof
