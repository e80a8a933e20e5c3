#include "engine/judge/compiled_mutant.h"

#include "engine/base/tr.h"
#include "engine/judge/effective_source.h"

#include <algorithm>

namespace duel {
namespace {

/// Sets the mutant's `relinks` and `changedConstants` by comparing its classes with the original's.
void compareLinkage(CompiledMutant& mutant, const Classes& original) {
    std::map<QString, const ClassFile*> byName;
    for (const ClassFile& file : mutant.program)
        byName[file.name] = &file;
    for (const ClassFile& before : original) {
        const ClassFile* after = byName[before.name];
        mutant.relinks |= before.linkage != (after ? after->linkage : QString());
        for (const auto& [field, value] : before.constants)
            if (after && after->constants.contains(field) && after->constants.at(field) != value)
                mutant.changedConstants.insert(before.name + '#' + field);
    }
}

std::map<QString, QString> constantFieldsOf(const SyntaxTree& tree) {
    std::map<QString, QString> values;
    for (const Node& node : tree.nodes())
        if (node.isField() && node.symbol->constant)
            values[node.symbol->owner + '#' + node.symbol->name] = node.symbol->type + ' ' + *node.symbol->constant;
    return values;
}

/// The enums that the file switches on. The first such switch to run may initialise all of them, because javac shares
/// one class of lookup tables per file.
QStringList enumsSwitchedOn(const SyntaxTree& tree) {
    QStringList enums;
    for (const Node& node : tree.nodes())
        if (node.symbol && node.symbol->kind == SymbolKind::EnumConstant && node.parent->kind == Kind::Case)
            enums << node.symbol->owner;
    enums.removeDuplicates();
    return enums;
}

/// Moves a spot outwards where a change can take effect without being reached: a statement inside an expression can
/// decide the expression's type, and one in a branch can decide the scope of the condition's pattern variables.
Spot widened(Spot spot) {
    for (const Node* above = spot.node ? spot.node->parent : nullptr; above; above = above->parent) {
        const Node* condition = above->child(Role::Condition);
        if (above->kind >= Kind::Literal || (condition && std::ranges::any_of(condition->subtree(), &Node::isPattern)))
            spot = spotAround(*above);
    }
    return spot;
}

/// Computes `CompiledMutant::affectedProbes`.
std::optional<std::vector<int>> affectedProbesOf(const CompiledSubject& subject, const SyntaxTree& mutant,
                                                 const Changes& changes) {
    if (changes.declaration || changes.modifier || changes.import || subject.uses(Topic::Reflection) ||
        enumsSwitchedOn(subject.tree()) != enumsSwitchedOn(mutant))
        return std::nullopt;
    std::map<QString, QString> before = constantFieldsOf(subject.tree());
    std::map<QString, QString> after = constantFieldsOf(mutant);
    std::vector<Spot> spots = changes.spots;
    for (const Node& node : subject.tree().nodes())
        if (usesSymbol(node) && node.symbol->kind == SymbolKind::Field)
            if (const QString field = node.symbol->owner + '#' + node.symbol->name; before[field] != after[field])
                spots.push_back(spotAround(node));
    std::vector<int> probes;
    for (const Spot changed : spots) {
        const Spot spot = widened(changed);
        const Symbol* field = spot.node && spot.node->isField() ? spot.node->symbol : nullptr;
        // A spot without a probe is harmless only for a static constant that stays constant, since no code runs for it.
        if (const auto probe = subject.probes().at(spot))
            probes.push_back(*probe);
        else if (!field || !field->constant || after[field->owner + '#' + field->name].isEmpty())
            return std::nullopt;
    }
    return probes;
}

bool hasSameHelpers(const Classes& program, const Classes& helpers) {
    return std::ranges::all_of(helpers, [&](const ClassFile& helper) {
        return std::ranges::count(program, helper.code, &ClassFile::code) > 0;
    });
}

} // namespace

QString codeOf(const Classes& program) {
    QStringList parts;
    for (const ClassFile& file : program)
        if (file.source == 0)
            parts << file.code;
    parts.sort();
    return parts.join(' ');
}

Admitted<CompiledMutant> admitMutant(const JudgeContext& context, const QString& source, std::optional<RuleLevel> level,
                                     AddedConstants constants) {
    const CompiledSubject& subject = context.subject;
    const Compilation alone = compile(context.compiler(), {{source}}, subject.helpers(), WithTree::Yes, context.stop);
    if (!alone.succeeded())
        return rejectionFor(alone);
    CompiledMutant mutant{source, alone.classes, codeOf(alone.classes)};
    if (mutant.code == codeOf(subject.program()))
        return Rejection{
            Reason::Unchanged,
            Tr::tr("This changes nothing: it compiles to the same bytecode as the class. Comments, layout, "
                   "brackets and local names do not count. Change an operator, a value or a statement.")};

    const Changes changes = changesBetween(subject.tree(), *alone.tree);
    if (const auto rejection =
            level ? checkMutantRules(*alone.tree, subject.tree(), changes, *level, constants) : std::nullopt)
        return *rejection;
    mutant.effective = effectiveSource(context, source, mutant.code);
    const Compilation bare = mutant.effective == source ? Compilation{.tree = alone.tree}
                                                        : compile(context.compiler(), {{mutant.effective}},
                                                                  subject.helpers(), WithTree::Yes, context.stop);
    const Changes marked = bare.tree == alone.tree ? changes : changesBetween(subject.tree(), *bare.tree);
    mutant.lines = marked.lines;
    for (const Spot spot : marked.spots)
        if (const auto probe = subject.probes().at(spot))
            mutant.probes.push_back(*probe);

    mutant.program.insert(mutant.program.end(), subject.helpers().begin(), subject.helpers().end());
    compareLinkage(mutant, subject.program());
    if (!subject.helpers().empty() && (mutant.relinks || !mutant.changedConstants.empty())) {
        const Compilation whole =
            compile(context.compiler(), subject.sourcesWith(source), {}, WithTree::No, context.stop);
        if (!whole.succeeded())
            return rejectionFor(whole);
        mutant.program = whole.classes;
        compareLinkage(mutant, subject.program());
    }
    if (!mutant.relinks && hasSameHelpers(mutant.program, subject.helpers()))
        mutant.affectedProbes = affectedProbesOf(subject, *alone.tree, changes);
    return mutant;
}

Admitted<CompiledMutant> admitGivenMutant(const JudgeContext& context, const QString& source, SameBytecode same) {
    const CompiledSubject& subject = context.subject;
    auto admitted = admitMutant(context, source, std::nullopt);
    if (admitted) {
        // If the class were missing, every test would fail to compile, and so seem to kill the mutant.
        const QString name = subject.target().name;
        if (std::ranges::count(admitted->program, name, &ClassFile::name) == 0)
            return Rejection{Reason::Rule, Tr::tr("This is no mutant of %1: it does not declare that class. A mutant "
                                                  "keeps the package and the name of the class.")
                                               .arg(name)};
    } else if (same == SameBytecode::Allowed && admitted.rejection().reason == Reason::Unchanged &&
               source != subject.subject().source) {
        const Compilation compiled =
            compile(context.compiler(), {{source}}, subject.helpers(), WithTree::Yes, context.stop);
        return CompiledMutant{source, subject.program(), {}, changesBetween(subject.tree(), *compiled.tree).lines,
                              {},     std::vector<int>()};
    }
    return admitted;
}

} // namespace duel
