#include "engine/referee/prover/execution/routines.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/execution/expressions.h"
#include "engine/referee/prover/execution/heap.h"
#include "engine/referee/prover/execution/outside_code.h"
#include "engine/referee/prover/execution/statements.h"
#include "engine/referee/prover/execution/variables.h"

namespace duel::proof {

void enter(Execution& run, const Routine& routine) {
    std::vector<Value> arguments;
    for (const Node* parameter : routine.node->childrenWith(Role::Parameter))
        arguments.push_back(
            {run.terms.fresh(run.terms.sort(sortOf(parameter->symbol->type))), parameter->symbol->type});
    run.trace.inputs.insert(run.trace.inputs.end(), arguments.begin(), arguments.end());
    run.state.reach = run.terms.truth(true);
    runRoutine(run, routine, arguments);
}

void enterAtRegion(Execution& run, const Routine& routine) {
    const Region& region = *run.task.region;
    run.self = run.terms.fresh(run.terms.sort(Sort::Reference));
    run.frames = {{&run.task.original, &routine, run.self}};
    run.know(!identical(run.self, run.terms.null()));
    std::set<const Symbol*> declared;
    for (const NodeList& version : {region.original, region.mutant}) {
        for (const Node* part : version) {
            for (const Node& node : part->subtree()) {
                if (node.kind == Kind::Variable)
                    declared.insert(node.symbol);
                if (isLocal(node) && !declared.contains(node.symbol) && !run.state.locals.contains(node.label)) {
                    run.trace.inputs.push_back(
                        {run.terms.fresh(run.terms.sort(sortOf(node.symbol->type))), node.symbol->type});
                    setLocal(run, node.label, run.trace.inputs.back());
                }
            }
        }
    }
    if (region.original.front()->role == Role::Condition)
        evaluateCondition(run, *region.original.front());
    else
        executeAll(run, region.original);
}

void runRoutine(Execution& run, const Routine& routine, const std::vector<Value>& arguments) {
    const State outerState = std::exchange(run.state, anyState(run.terms, run.state.reach));
    const Term outerSelf = std::exchange(run.self, run.terms.fresh(run.terms.sort(Sort::Reference)));
    const std::vector<Frame> outerFrames = std::exchange(run.frames, {{&run.task.original, &routine, run.self}});
    const std::vector<Exit> outerExits = std::exchange(run.exits, {});
    const bool outerHidden = std::exchange(run.hidden, false);

    run.know(!identical(run.self, run.terms.null()));
    for (std::size_t i = 0; const Node* parameter : routine.node->childrenWith(Role::Parameter))
        run.state.locals.insert_or_assign(parameter->label, arguments.at(i++));
    if (!routine.isConstructor()) {
        assumeInvariants(run);
    } else if (routine.owner->symbol->kind == SymbolKind::Record) {
        throw Unsupported{Tr::tr("the constructor of a record")};
    } else {
        // A superclass's constructor may call methods that set fields.
        const bool isFirst = !extendsAClass(*routine.owner);
        for (const Node* member : routine.owner->childrenWith(Role::Member))
            if (member->isField() && !member->symbol->is("static") && (isFirst || member->symbol->is("final")))
                fieldOf(run, run.self, *member->symbol).write(run.terms.zero(sortOf(member->symbol->type)));
        run.hidden = isFirst;
        run.hidden = isFirst && !run.dryRun([&] { executeAll(run, routine.body); }).publishes;
    }
    executeAll(run, routine.body);

    run.resumeFromExits(0, Way::Return);
    if (!run.hidden)
        run.resumeFromExits(0, Way::Throw);
    run.hidden = false;
    checkInvariants(run);

    run.state = outerState;
    run.self = outerSelf;
    run.frames = outerFrames;
    run.exits = outerExits;
    run.hidden = outerHidden;
}

void runBothVersions(Execution& run, const std::function<Term(const NodeList&)>& runVersion) {
    const Region& region = *run.task.region;
    const State start = run.state;
    const std::size_t mark = run.exits.size();
    const Frame frame = run.frames.back();
    const Way ending = region.end == Region::End::Returns     ? Way::Return
                       : region.end == Region::End::Continues ? Way::Continue
                                                              : Way::Normal;
    // A method with a result never runs off its end, although a constant condition may hide that from the executor.
    const bool needsValue =
        ending == Way::Return && !frame.routine->isConstructor() && resultType(*frame.routine->node->symbol) != "void";
    const Way end = needsValue ? Way::Normal : ending;
    const auto exitsOf = [&](const NodeList& code, const Outline* version) {
        // Keep the original's routine in the frame: only its body differs, and that is not needed here.
        run.frames.back().file = version;
        run.state = start;
        run.exits.erase(run.exits.begin() + qsizetype(mark), run.exits.end());
        const Term value = runVersion(code);
        std::vector<Exit> exits(run.exits.begin() + qsizetype(mark), run.exits.end());
        if (!run.state.isDead())
            exits.push_back({end, {}, value, run.state});
        return grouped(exits, run.terms);
    };
    run.forkDepth = run.frames.size();
    const std::vector<Exit> mutant = exitsOf(region.mutant, &run.task.mutant);
    const bool objectUnpublished =
        run.hidden && run.frames.size() == 1 && !region.original.front()->enclosing(Kind::Try);
    run.trace.forks.push_back({start.reach, exitsOf(region.original, frame.file), mutant, objectUnpublished});
    run.forkDepth.reset();
    std::erase_if(run.exits, [](const Exit& exit) { return exit.way == Way::Stuck; });
}

} // namespace duel::proof
