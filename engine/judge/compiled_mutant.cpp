#include "engine/judge/compiled_mutant.h"

#include "engine/base/tr.h"
#include "engine/rules/mutant_rules.h"

#include <algorithm>

namespace duel {
namespace {

/// Notes in the mutant what no longer fits the classes that were compiled against the original.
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

} // namespace

QString codeOf(const Classes& program) {
    QStringList parts;
    for (const ClassFile& file : program)
        if (file.source == 0)
            parts << file.code;
    parts.sort();
    return parts.join(' ');
}

std::variant<CompiledMutant, Rejection> admitMutant(const Court& court, const QString& source,
                                                    std::optional<RuleLevel> level) {
    const CompiledSubject& subject = court.subject;
    const Compilation alone = compile(court.worker, {{source}}, subject.helpers(), WithTree::Yes, court.stop);
    if (!alone.succeeded())
        return rejectionFor(alone);
    CompiledMutant mutant{source, alone.classes, codeOf(alone.classes)};
    if (mutant.code == codeOf(subject.program()))
        return Rejection{
            Reason::Unchanged,
            Tr::tr("This changes nothing: it compiles to the same bytecode as the class. Comments, layout, "
                   "brackets and local names do not count. Change an operator, a value or a statement.")};

    const Changes changes = changesBetween(subject.tree(), *alone.tree);
    if (const auto rejection = level ? checkMutantRules(*alone.tree, subject.tree(), changes, *level) : std::nullopt)
        return *rejection;
    mutant.lines = changes.lines;
    for (const Spot spot : changes.spots)
        if (const auto probe = subject.probes().at(spot))
            mutant.probes.push_back(*probe);

    mutant.program.insert(mutant.program.end(), subject.helpers().begin(), subject.helpers().end());
    compareLinkage(mutant, subject.program());
    if (!subject.helpers().empty() && (mutant.relinks || !mutant.changedConstants.empty())) {
        const Compilation whole = compile(court.worker, subject.sourcesWith(source), {}, WithTree::No, court.stop);
        if (!whole.succeeded())
            return rejectionFor(whole);
        mutant.program = whole.classes;
        compareLinkage(mutant, subject.program());
    }
    return mutant;
}

} // namespace duel
